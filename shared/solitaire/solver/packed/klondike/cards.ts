// Cards as bits. A run never leaves one of two chains: red Ace, black Two, red Three…, or black Ace, red
// Two… Each chain is a word, with two bits a rank for the twins: the two cards of one rank and colour.
import type { Card } from '../../../engine/api.ts';

/** The lowest bit is the colour. */
const SUIT_CODES = { C: 0, D: 1, S: 2, H: 3 } as const;

/** Ranks count from 0 at the foundations' base, so a foundation's height is the rank that it wants next. */
export const cardAt = (suit: number, rank: number): number => (((rank + suit) & 1) << 5) | (rank << 1) | (suit >> 1);
export const codeFrom =
  (base: number) =>
  ({ suit, rank }: Card): number =>
    cardAt(SUIT_CODES[suit], (rank - base + 13) % 13);
export const codeOf = codeFrom(1);
export const rankOf = (card: number): number => (card & 31) >> 1;
const suitOf = (card: number): number => (((card >> 5) + (card >> 1)) & 1) | ((card & 1) << 1);

export const KING = 12;
export const KINGS = 3 << (2 * KING);
export const CHAIN = (1 << 26) - 1;
const FIRST_TWINS = 0x1555555;

/** Both twins, wherever the set has either. */
export const eitherTwin = (set: number): number => ((set | (set >> 1)) & FIRST_TWINS) * 3;
export const bothTwins = (set: number): number => (set & (set >> 1) & FIRST_TWINS) * 3;
/** In place of each pair of bits, how many of them are set. */
export const countTwins = (set: number): number => set - ((set >> 1) & FIRST_TWINS);
/** Both twins, wherever `cards` has more of them than `load` has. */
export const surplus = (cards: number, load: number): number =>
  (bothTwins(cards) & ~bothTwins(load)) | (eitherTwin(cards) & ~eitherTwin(load));

/** The four foundations' heights are one number, with four bits for each. */
export const heightOf = (heights: number, suit: number): number => (heights >> (4 * suit)) & 15;
export const stepOf = (card: number): number => 1 << (4 * suitOf(card));
export const ALL_HOME = 0xdddd;

/** By chain, then by the byte that holds the heights of a black suit and a red one. */
const AT_HOME = Int32Array.from({ length: 512 }, (_, index) => {
  let set = 0;
  for (let rank = 0; rank <= KING; rank++) {
    if (rank < heightOf(index, (rank + (index >> 8)) & 1)) set |= 1 << (2 * rank);
  }
  return set;
});

export const homeCards = (heights: number, chain: number): number =>
  AT_HOME[(chain << 8) | (heights & 0xff)]! | (AT_HOME[(chain << 8) | (heights >> 8)]! << 1);

/** The card that each foundation wants next. */
export const nextCards = (heights: number, chain: number): number =>
  homeCards(heights + 0x1111, chain) ^ homeCards(heights, chain);

export const topCards = (heights: number, chain: number): number =>
  homeCards(heights, chain) & ~(homeCards(heights, chain ^ 1) >> 2);

/**
 * The cards that go home at no risk once their turn comes. Whatever could lie on one, or on those in turn, is home or
 * is wanted there next. A win that builds on it can send those cards home instead, and never takes them back.
 */
export function safeHeights(heights: number): number {
  let safe = 0;
  for (let suit = 0; suit < 4; suit++) {
    const opposite = Math.min(heightOf(heights, suit ^ 1), heightOf(heights, suit ^ 3));
    safe |= Math.min(opposite + 2, heightOf(heights, suit ^ 2) + 3, KING + 1) << (4 * suit);
  }
  return safe;
}

export const countHome = (heights: number): number =>
  heightOf(heights, 0) + heightOf(heights, 1) + heightOf(heights, 2) + heightOf(heights, 3);

/** A move is a card, with this if it goes home and not to a column. */
export const HOME = 64;
