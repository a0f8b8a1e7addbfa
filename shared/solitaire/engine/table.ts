import { type Seed, shuffled } from '../../random.ts';
import type { Card, Leg, Pile, PileSpec, Table } from './api.ts';
import { cardCode, TableCard } from './card.ts';
import { TableCounter } from './counter.ts';
import type { History, Owner } from './history.ts';
import { TablePile } from './pile.ts';
import { checkLeg, checkPileSpec, TABLE_LIMITS } from './shapes.ts';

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
    return this.allPiles.find((pile) => pile.id === id);
  }

  pile(id: string, spec: PileSpec = {}): TablePile {
    return this.#addPile(id, 0, this.#placed(id, spec));
  }

  piles(prefix: string, count: number, spec: PileSpec = {}): TablePile[] {
    if (!Number.isInteger(count) || count < 0) throw new Error("Say how many piles, as in table.piles('t', 7, { … }).");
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
    legs.forEach(checkLeg);
    const moving = legs.flatMap((leg) => leg.cards.map(ownCard));
    if (moving.length === 0) return;
    const lifted = new Set<Card>(moving);
    if (lifted.size < moving.length) {
      const twice = moving.find((card, index) => moving.indexOf(card) !== index) as Card;
      throw new Error(`One transfer moves ${cardCode(twice)} twice.`);
    }
    const landings = legs.map((leg) => ({ ...leg, to: this.#ownPile(leg.to) }));

    for (const pile of this.allPiles) {
      if (!pile.cards.some((card) => lifted.has(card))) continue;
      this.#history.perform(pile, { cards: pile.cards.filter((card) => !lifted.has(card)) });
    }
    for (const { cards, to, faceUp, under } of landings) {
      this.#history.perform(to, { cards: under ? [...cards, ...to.cards] : [...to.cards, ...cards] });
      if (faceUp !== undefined) this.#turn(cards, Boolean(faceUp));
    }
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
    return before;
  }

  #change(part: Partial<Furniture>): void {
    this.#history.perform(this, { ...this.#furniture, ...part });
  }

  #ownPile(pile: Pile): TablePile {
    const own = this.allPiles.find((known) => known === pile);
    if (!own) throw new Error('Each leg of a transfer needs `to`, a pile on this table.');
    return own;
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
    const taken = this.allPiles.filter(({ y }) => y >= 0 && y < 1).map(({ x }) => x + 1);
    return Object.freeze({ ...spec, at: spec.at ?? ([Math.max(0, ...taken), 0] as const) });
  }

  #addPile(id: string, index: number, spec: PileSpec): TablePile {
    if (!isName(id)) throw new Error(`"${id}" cannot name a pile: use a letter, then letters, digits or hyphens.`);
    if (this.find(id)) throw new Error(`There is already a pile named "${id}".`);
    if (this.allPiles.length >= TABLE_LIMITS.piles) throw new Error(`A table has ${TABLE_LIMITS.piles} piles at most.`);
    const pile = new TablePile(id, index, spec, this.#history);
    this.#change({ piles: [...this.allPiles, pile] });
    return pile;
  }

  #addCounter(counter: TableCounter): TableCounter {
    const { name } = counter;
    if (!isName(name)) throw new Error(`"${name}" cannot name a ${counter.kind}.`);
    if (this.allCounters.some((other) => other.name === name)) throw new Error(`"${name}" is already counted.`);
    if (this.allCounters.length >= TABLE_LIMITS.counters) {
      throw new Error(`A table has ${TABLE_LIMITS.counters} counters and tallies at most.`);
    }
    this.#change({ counters: [...this.allCounters, counter] });
    return counter;
  }
}

function ownCard(card: Card): TableCard {
  if (card instanceof TableCard) return card;
  if (card === undefined) throw new Error('A card to be moved is undefined. Was its pile empty?');
  throw new Error(`Only the deck's cards can be moved, and ${JSON.stringify(card)?.slice(0, 60)} is not one.`);
}
