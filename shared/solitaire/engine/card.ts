import type { Card, Suit } from './api.ts';
import type { Owner } from './history.ts';

export const SUITS: readonly Suit[] = ['C', 'D', 'H', 'S'];
const RANKS = 'A23456789TJQK';

export interface Face {
  readonly rank: number;
  readonly suit: Suit;
}

/** A card owns one changing fact: which way up it lies. */
export class TableCard implements Card, Owner<boolean> {
  readonly colour: 'red' | 'black';
  #faceUp = false;

  constructor(
    readonly id: number,
    readonly rank: number,
    readonly suit: Suit,
  ) {
    this.colour = suit === 'D' || suit === 'H' ? 'red' : 'black';
    Object.freeze(this);
  }

  get faceUp(): boolean {
    return this.#faceUp;
  }

  apply(faceUp: boolean): boolean {
    const before = this.#faceUp;
    this.#faceUp = faceUp;
    return before;
  }
}

/** `5H`, whichever way up the card lies. */
export const faceCode = ({ rank, suit }: Face): string => `${RANKS[rank - 1]}${suit}`;

/** `5H`, or `5h` if face down. */
export const cardCode = (card: Face & { readonly faceUp: boolean }): string =>
  card.faceUp ? faceCode(card) : faceCode(card).toLowerCase();

/** A card whose rank is a digit shows which way up it lies by its suit alone. Mixed case is no card. */
export function parseCard(code: string): (Face & { faceUp: boolean }) | null {
  const faceUp = /^[A2-9TJQK][CDHS]$/.test(code);
  if (!faceUp && !/^[a2-9tjqk][cdhs]$/.test(code)) return null;
  const upper = code.toUpperCase();
  return { rank: RANKS.indexOf(upper.charAt(0)) + 1, suit: upper.charAt(1) as Suit, faceUp };
}
