import { TextError } from '../../text.ts';
import type { Card, Pile, PileSpec, Point, Role } from './api.ts';
import type { History, Owner } from './history.ts';
import { isCoordinate, isPoint, TABLE_LIMITS } from './shapes.ts';

/** Where a pile has been put, on either axis, in place of its default. */
interface Placing {
  readonly x?: number;
  readonly y?: number;
}

type PileChange = { readonly cards: readonly Card[] } | { readonly placing: Placing };

const ROLES: Readonly<Record<string, Role>> = {
  f: 'foundation',
  c: 'cell',
  stock: 'stock',
  waste: 'waste',
  reserve: 'reserve',
};

/** A pile owns its cards and its place. The array is replaced, never edited, so an old one serves as the inverse. */
export class TablePile implements Pile, Owner<PileChange> {
  readonly role: Role;
  #cards: readonly Card[] = [];
  #frozen?: readonly Card[];
  #placing: Placing = {};
  readonly #history: History;

  constructor(
    readonly id: string,
    readonly index: number,
    readonly spec: PileSpec,
    history: History,
  ) {
    const family = id.replace(/\d+$/, '');
    this.role = spec.role ?? (Object.hasOwn(ROLES, family) ? (ROLES[family] as Role) : 'tableau');
    this.#history = history;
    // Undo could not take back what a game noted on a pile or a card, so such a write throws.
    Object.freeze(this);
  }

  /** For the engine's own hot paths: a frozen array is several times slower to slice and search. */
  static cardsOf(pile: TablePile): readonly Card[] {
    return pile.#cards;
  }

  get cards(): readonly Card[] {
    this.#frozen ??= Object.freeze(this.#cards.slice());
    return this.#frozen;
  }

  get top(): Card | undefined {
    return this.#cards.at(-1);
  }

  get size(): number {
    return this.#cards.length;
  }

  get empty(): boolean {
    return this.#cards.length === 0;
  }

  get x(): number {
    return this.placeIn('at')[0];
  }

  set x(x: number) {
    this.#move({ x });
  }

  get y(): number {
    return this.placeIn('at')[1];
  }

  set y(y: number) {
    this.#move({ y });
  }

  placeIn(arrangement: 'at' | 'upright' | 'sideways'): Point {
    const place = this.spec[arrangement] ?? this.spec.at ?? [0, 0];
    const point = typeof place === 'function' ? place(this.index) : [place[0] + this.index, place[1]];
    if (!isPoint(point))
      throw new TextError({
        en: `The place of ${this.id} must be [x, y], each within ±${TABLE_LIMITS.place}.`,
        ja: `${this.id} の位置は [x, y] で、どちらも±${TABLE_LIMITS.place}以内にしてください。`,
      });
    return [this.#placing.x ?? point[0], this.#placing.y ?? point[1]];
  }

  apply(change: PileChange): PileChange {
    if ('cards' in change) {
      const cards = this.#cards;
      this.#cards = change.cards;
      this.#frozen = undefined;
      return { cards };
    }
    const placing = this.#placing;
    this.#placing = change.placing;
    return { placing };
  }

  #move(to: Placing): void {
    if (!isCoordinate(to.x ?? to.y)) {
      throw new TextError({
        en: `The place of ${this.id} must be a number within ±${TABLE_LIMITS.place}.`,
        ja: `${this.id} の位置は、±${TABLE_LIMITS.place}以内の数にしてください。`,
      });
    }
    const same = to.x === undefined ? to.y === this.#placing.y : to.x === this.#placing.x;
    if (!same) this.#history.perform(this, { placing: { ...this.#placing, ...to } });
  }
}
