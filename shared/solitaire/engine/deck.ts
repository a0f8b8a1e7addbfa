import { type Seed, shuffled } from '../../random.ts';
import type { Rules } from './api.ts';
import { SUITS, TableCard } from './card.ts';

export const MAX_DEAL = 2 ** 31 - 1;

const RANKS = Array.from({ length: 13 }, (_, index) => index + 1);

/** The unshuffled deck: copy by copy, rank by rank from the Ace, suit by suit. Deal numbers rest on this order. */
export function newDeck({ suits = SUITS, ranks = RANKS, copies = 1 }: Rules['deck'] = {}): TableCard[] {
  const cards: TableCard[] = [];
  for (let copy = 0; copy < copies; copy++) {
    for (const rank of ranks) {
      for (const suit of suits) cards.push(new TableCard(cards.length, rank, suit));
    }
  }
  return cards;
}

/** Where the deal's own shuffle starts. Reshuffles start elsewhere, so that they do not repeat it. */
const dealSeed = (deal: number): Seed => deal >>> 0;
export const reshuffleSeed = (deal: number): Seed => (deal ^ 0x9e3779b9) >>> 0;

/** The order in which a numbered deal hands out the deck. */
export function dealOrder<Item>(deck: readonly Item[], deal: number, { order }: Rules['deck'] = {}): Item[] {
  return order === 'microsoft' ? microsoftOrder(deck, deal) : shuffled(deck, dealSeed(deal))[0];
}

function microsoftOrder<Item>(deck: readonly Item[], deal: number): Item[] {
  const left = [...deck];
  let state = deal;
  return deck.map(() => {
    state = (Math.imul(state, 214013) + 2531011) & 0x7fffffff;
    const pick = (state >> 16) % left.length;
    const card = left[pick] as Item;
    left[pick] = left.at(-1) as Item;
    left.pop();
    return card;
  });
}
