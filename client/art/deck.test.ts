import { describe, expect, it } from 'vitest';
import { cardFace } from './deck.ts';
import { pip } from './motifs.ts';

const SUITS = ['C', 'D', 'H', 'S'] as const;
const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13];
const CORNER_MARKS = 2;

/** Where a card shows its suit, and in what colour. Marks in the same place count once. */
function marks(rank: number, suit: (typeof SUITS)[number], { fourColour = false, compact = false } = {}) {
  const outline = pip(suit, 0, 0, 1, 'black').match(/ d="([^"]+)"/)?.[1];
  const { body } = cardFace(rank, suit, { fourColour, compact });
  const shapes = [...body.matchAll(/translate\(([^)]+)\)[^>]*><path d="([^"]+)" fill="([^"]+)"/g)];
  return new Map(shapes.filter(([, , path]) => path === outline).map(([, place, , colour]) => [place, colour]));
}

describe.each(SUITS)('suit %s', (suit) => {
  it('has as many pips as its rank, from ace to ten', () => {
    const numbers = RANKS.slice(0, 10);
    expect(numbers.map((rank) => marks(rank, suit).size - CORNER_MARKS)).toEqual(numbers);
  });

  it('has one big pip when compact', () => {
    expect(marks(9, suit, { compact: true }).size - CORNER_MARKS).toBe(1);
  });
});

it.each([true, false])('draws 52 different faces (compact: %s)', (compact) => {
  const faces = SUITS.flatMap((suit) => RANKS.map((rank) => cardFace(rank, suit, { fourColour: false, compact }).body));
  expect(new Set(faces).size).toBe(52);
});

it('pairs the suits in two colours, and parts them in four', () => {
  const inks = (fourColour: boolean) => SUITS.map((suit) => [...marks(5, suit, { fourColour }).values()][0]);
  const [clubs, diamonds, hearts, spades] = inks(false);
  expect([clubs, diamonds]).toEqual([spades, hearts]);
  expect(clubs).not.toBe(hearts);
  expect(new Set(inks(true)).size).toBe(4);
});

it.each([0, 14, 1.5])('refuses the rank %s', (rank) => {
  expect(() => cardFace(rank, 'S', { fourColour: false, compact: false })).toThrow(RangeError);
});
