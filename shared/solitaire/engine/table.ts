import { type Seed, shuffled } from '../../random.ts';
import type { Card, Leg, PileSpec, Table } from './api.ts';
import { cardCode, TableCard } from './card.ts';
import { TableCounter } from './counter.ts';
import type { History, Owner } from './history.ts';
import { TablePile } from './pile.ts';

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

const NAME = /^[a-z][a-z0-9-]*$/i;

export class GameTable implements Table, Owner<Furniture> {
  #furniture: Furniture;
  readonly #history: History;
  readonly #site: TableSite;

  constructor(history: History, seed: Seed, site: TableSite) {
    this.#furniture = { piles: [], counters: [], seed };
    this.#history = history;
    this.#site = site;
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

  pile(id: string, spec: PileSpec): TablePile {
    return this.#addPile(id, 0, spec);
  }

  piles(prefix: string, count: number, spec: PileSpec): TablePile[] {
    return Array.from({ length: count }, (_, index) => this.#addPile(`${prefix}${index + 1}`, index, spec));
  }

  counter(name: string, value: number): TableCounter {
    return this.#addCounter(new TableCounter(name, 'counter', value, this.#history));
  }

  tally(name: string, value: number): TableCounter {
    return this.#addCounter(new TableCounter(name, 'tally', value, this.#history));
  }

  transfer(...legs: Leg[]): void {
    const moving = legs.flatMap((leg) => leg.cards.map(ownCard));
    if (moving.length === 0) return;
    const lifted = new Set<Card>(moving);
    if (lifted.size < moving.length) {
      const twice = moving.find((card, index) => moving.indexOf(card) !== index) as Card;
      throw new Error(`One transfer moves ${cardCode(twice)} twice.`);
    }

    for (const pile of this.allPiles) {
      if (!pile.cards.some((card) => lifted.has(card))) continue;
      this.#history.perform(pile, { cards: pile.cards.filter((card) => !lifted.has(card)) });
    }
    for (const { cards, to, faceUp, under } of legs) {
      const pile = this.allPiles.find((known) => known === to);
      if (!pile) throw new Error('Each leg of a transfer needs `to`, a pile on this table.');
      this.#history.perform(pile, { cards: under ? [...cards, ...pile.cards] : [...pile.cards, ...cards] });
      if (faceUp !== undefined) this.#turn(cards, faceUp);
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

  #turn(cards: readonly (Card | undefined)[], faceUp: boolean): Card[] {
    const turned: Card[] = [];
    for (const card of cards) {
      if (!card || card.faceUp === faceUp) continue;
      this.#history.perform(ownCard(card), faceUp);
      turned.push(card);
    }
    return turned;
  }

  #addPile(id: string, index: number, spec: PileSpec): TablePile {
    if (!NAME.test(id)) throw new Error(`"${id}" cannot name a pile: use a letter, then letters, digits or hyphens.`);
    if (this.find(id)) throw new Error(`There is already a pile named "${id}".`);
    const pile = new TablePile(id, index, spec, this.#history);
    this.#change({ piles: [...this.allPiles, pile] });
    return pile;
  }

  #addCounter(counter: TableCounter): TableCounter {
    const { name } = counter;
    if (!NAME.test(name)) throw new Error(`"${name}" cannot name a ${counter.kind}.`);
    if (this.allCounters.some((other) => other.name === name)) throw new Error(`"${name}" is already counted.`);
    this.#change({ counters: [...this.allCounters, counter] });
    return counter;
  }
}

function ownCard(card: Card): TableCard {
  if (card instanceof TableCard) return card;
  throw new Error(`Only the deck's cards can be moved, and ${JSON.stringify(card)} is not one.`);
}
