import { type Seed, shuffled } from '../../random.ts';
import type { Card, Leg, Pile, PileSpec, Table } from './api.ts';
import { cardCode, TableCard } from './card.ts';
import { TableCounter } from './counter.ts';
import type { History, Owner } from './history.ts';
import { TablePile } from './pile.ts';
import { checkLeg, checkPileSpec, TABLE_LIMITS } from './shapes.ts';
import { slips } from './slips.ts';

/** What the table itself owns: which piles and counters exist, and the shuffle generator. */
interface Furniture {
  readonly piles: readonly TablePile[];
  readonly counters: readonly TableCounter[];
  readonly seed: Seed;
}

export interface TableSite {
  /** These cards have just moved or turned over, in this order. */
  cardsChanged(cards: readonly Card[]): void;
}

const isName = (name: unknown) =>
  typeof name === 'string' && /^[a-z][a-z0-9-]*$/i.test(name) && name.length <= TABLE_LIMITS.name;

export class GameTable implements Table, Owner<Furniture> {
  #furniture: Furniture;
  #byId?: Map<string, TablePile>;
  readonly #history: History;
  readonly #site: TableSite;

  constructor(history: History, seed: Seed, site: TableSite) {
    this.#furniture = { piles: [], counters: [], seed };
    this.#history = history;
    this.#site = site;
    Object.freeze(this);
  }

  get allPiles(): readonly TablePile[] {
    return this.#furniture.piles;
  }

  get allCounters(): readonly TableCounter[] {
    return this.#furniture.counters;
  }

  get seed(): Seed {
    return this.#furniture.seed;
  }

  find(id: string): TablePile | undefined {
    this.#byId ??= new Map(this.allPiles.map((pile) => [pile.id, pile]));
    return this.#byId.get(id);
  }

  pile(id: string, spec: PileSpec = {}): TablePile {
    return this.#addPile(id, 0, this.#placed(id, spec));
  }

  piles(prefix: string, count: number, spec: PileSpec = {}): TablePile[] {
    if (!Number.isInteger(count) || count < 0) throw slips.noCount();
    const placed = this.#placed(prefix, spec);
    return Array.from({ length: Math.min(count, TABLE_LIMITS.piles + 1) }, (_, index) =>
      this.#addPile(`${prefix}${index + 1}`, index, placed),
    );
  }

  counter(name: string, value: number): TableCounter {
    return this.#addCounter(new TableCounter(name, 'counter', value, this.#history));
  }

  tally(name: string, value: number): TableCounter {
    return this.#addCounter(new TableCounter(name, 'tally', value, this.#history));
  }

  transfer(...legs: Leg[]): void {
    const moving: Card[] = [];
    const landings = legs.map((leg) => {
      checkLeg(leg);
      const first = moving.length;
      for (const card of leg.cards) {
        if (moving.includes(card)) throw slips.movedTwice(cardCode(card));
        moving.push(ownCard(card));
      }
      return moving.slice(first);
    });
    if (moving.length === 0) return;
    const targets = legs.map((leg) => this.#ownPile(leg.to));

    this.#lift(moving);
    legs.forEach(({ faceUp, under }, index) => {
      const [cards, to] = [landings[index] as Card[], targets[index] as TablePile];
      const held = TablePile.cardsOf(to);
      this.#history.perform(to, { cards: under ? [...cards, ...held] : [...held, ...cards] });
      if (faceUp !== undefined) this.#turn(cards, Boolean(faceUp));
    });
    this.#site.cardsChanged(moving);
  }

  turnUp(...cards: (Card | undefined)[]): number {
    const turned = this.#turn(cards, true);
    if (turned.length > 0) this.#site.cardsChanged(turned);
    return turned.length;
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const [order, seed] = shuffled(items, this.seed);
    this.#change({ seed });
    return order;
  }

  apply(furniture: Furniture): Furniture {
    const before = this.#furniture;
    this.#furniture = furniture;
    if (furniture.piles !== before.piles) this.#byId = undefined;
    return before;
  }

  #change({ piles = this.allPiles, counters = this.allCounters, seed = this.seed }: Partial<Furniture>): void {
    this.#history.perform(this, { piles, counters, seed });
  }

  #lift(moving: readonly Card[]): void {
    // Nearly always the cards are the top ones of one pile, which spares a look through all the others.
    const last = moving[moving.length - 1];
    const source = this.allPiles.find((pile) => pile.top === last);
    const isTop =
      source && moving.every((card, i) => TablePile.cardsOf(source)[source.size - moving.length + i] === card);
    if (isTop) {
      this.#history.perform(source, { cards: TablePile.cardsOf(source).slice(0, -moving.length) });
      return;
    }
    const lifted = new Set(moving);
    for (const pile of this.allPiles) {
      if (pile.empty) continue;
      const cards = TablePile.cardsOf(pile).filter((card) => !lifted.has(card));
      if (cards.length < pile.size) this.#history.perform(pile, { cards });
    }
  }

  #ownPile(pile: Pile): TablePile {
    if (this.allPiles.includes(pile as TablePile)) return pile as TablePile;
    throw slips.noTarget();
  }

  #turn(cards: readonly (Card | undefined)[], faceUp: boolean): Card[] {
    const turned: Card[] = [];
    for (const card of cards) {
      if (!card || card.faceUp === faceUp) continue;
      this.#history.perform(ownCard(card), faceUp);
      turned.push(card);
    }
    return turned;
  }

  #placed(id: string, spec: PileSpec): PileSpec {
    checkPileSpec(id, spec);
    if (spec.at) return Object.freeze({ ...spec });
    const taken = this.allPiles.filter(({ y }) => y >= 0 && y < 1).map(({ x }) => x + 1);
    return Object.freeze({ ...spec, at: [Math.max(0, ...taken), 0] as const });
  }

  #addPile(id: string, index: number, spec: PileSpec): TablePile {
    if (!isName(id)) throw slips.pileName(id);
    if (this.allPiles.some((pile) => pile.id === id)) throw slips.pileTaken(id);
    if (this.allPiles.length >= TABLE_LIMITS.piles) throw slips.manyPiles(TABLE_LIMITS.piles);
    const pile = new TablePile(id, index, spec, this.#history);
    this.#change({ piles: [...this.allPiles, pile] });
    return pile;
  }

  #addCounter(counter: TableCounter): TableCounter {
    const { name } = counter;
    if (!isName(name)) throw slips.counterName(name, counter.kind);
    if (this.allCounters.some((other) => other.name === name)) throw slips.counterTaken(name);
    if (this.allCounters.length >= TABLE_LIMITS.counters) {
      throw slips.manyCounters(TABLE_LIMITS.counters);
    }
    this.#change({ counters: [...this.allCounters, counter] });
    return counter;
  }
}

function ownCard(card: Card): TableCard {
  if (card instanceof TableCard) return card;
  if (card === undefined) throw slips.noCard();
  throw slips.notACard(JSON.stringify(card)?.slice(0, 60));
}
