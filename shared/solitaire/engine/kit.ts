// The rule helpers that every game is handed. Each refusal carries its reason.
import { TextError } from '../../text.ts';
import type { Card, Fit, Leg, Pile, PileSpec, Point, Ruling, Run, Suit } from './api.ts';
import { reasons } from './reasons.ts';
import { stocks } from './stocks.ts';

/** A number for each of some piles, or one for them all. */
type ByIndex = number | ((index: number) => number);

const byIndex = (value: ByIndex) => (index: number) => (typeof value === 'number' ? value : value(index));

/** The first refusal, or true. */
const all = (...rulings: Ruling[]): Ruling => rulings.find((ruling) => ruling !== true) ?? true;

const inSequence = (cards: readonly Card[], fit: Fit): boolean =>
  cards.every((card, index) => index === 0 || fit(card, cards[index - 1] as Card) === true);

const count = (piles: readonly Pile[]): number => piles.reduce((sum, pile) => sum + pile.size, 0);

const downAlternating: Fit = (card, under) =>
  (card.rank === under.rank - 1 && card.colour !== under.colour) || reasons.downAlternating;
const upInSuit: Fit = (card, under) => (card.rank === under.rank + 1 && card.suit === under.suit) || reasons.upInSuit;

const downInSuit: Fit = (card, under) =>
  (card.rank === under.rank - 1 && card.suit === under.suit) || reasons.downInSuit;
const downAnySuit: Fit = (card, under) => card.rank === under.rank - 1 || reasons.downAnySuit;
const nextRank: Fit = (card, under) => Math.abs(card.rank - under.rank) === 1 || reasons.nextRank;

/** The same rule, with King and Ace as neighbours. */
const wrapping =
  (fit: Fit): Fit =>
  (card, under) => {
    const gap = card.rank - under.rank;
    if (Math.abs(gap) !== 12) return fit(card, under);
    const { id, suit, colour, faceUp } = card;
    return fit({ id, suit, colour, faceUp, rank: under.rank - Math.sign(gap) }, under);
  };

/** How far each suit has got on the foundations, as seen from `card`: 0 where it has not begun. */
function progress(card: Card, foundations: readonly Pile[]): { opposite: number; sibling: number; lowest: number } {
  const height = (suit: Suit): number => foundations.find((pile) => pile.top?.suit === suit)?.size ?? 0;
  const [red, black]: [Suit[], Suit[]] = [
    ['D', 'H'],
    ['C', 'S'],
  ];
  const [own, other] = card.colour === 'red' ? [red, black] : [black, red];
  const opposite = Math.min(...other.map(height));
  const sibling = Math.min(...own.filter((suit) => suit !== card.suit).map(height));
  return { opposite, sibling, lowest: Math.min(opposite, sibling) };
}

const isAce = (card: Card): Ruling => card.rank === 1 || reasons.needsAce;
const isKing = (card: Card): Ruling => card.rank === 13 || reasons.needsKing;
const anyCard = (): Ruling => true;

const single = (cards: Run): Ruling => cards.length === 1 || reasons.topCardOnly;
const oneCard = (cards: Run): Ruling => cards.length === 1 || reasons.oneAtATime;
const faceUp = (cards: Run): Ruling => cards.every((card) => card.faceUp) || reasons.faceDown;

const builds =
  (fit: Fit, starts: (card: Card) => Ruling = anyCard) =>
  (cards: Run, pile: Pile): Ruling =>
    pile.top ? fit(cards[0], pile.top) : starts(cards[0]);

const foundation =
  () =>
  (cards: Run, pile: Pile): Ruling =>
    all(oneCard(cards), builds(upInSuit, isAce)(cards, pile));

const RANK_LABELS: Readonly<Record<number, string>> = { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' };

export const kit = {
  /** A rank as the cards print it, for a badge or a reason. */
  rankLabel: (rank: number): string => RANK_LABELS[rank] ?? String(rank),
  all,
  inSequence,
  /** How many cards the piles hold between them. */
  count,
  /** How many of the piles are empty. */
  empties: (piles: readonly Pile[]): number => piles.filter((pile) => pile.empty).length,

  downAlternating,
  downInSuit,
  downAnySuit,
  upInSuit,
  nextRank,
  wrapping,
  isAce,
  isKing,
  anyCard,
  noCard: (): Ruling => reasons.neverFilled,
  /** For `safe`. `opposite` is the lower of the two suits of the other colour, and `sibling` the other suit of its own. */
  progress,

  /** For `grab`: the top card alone. */
  single,
  /** For `grab`: a card that none of these piles still lies over. */
  uncovered: (over: readonly Pile[]): Ruling => count(over) === 0 || reasons.covered,
  /** For `grab`: any cards that are in sequence. */
  runOf:
    (fit: Fit) =>
    (cards: Run): Ruling =>
      inSequence(cards, fit) || reasons.notARun,

  /** For `accept`: cards that fit the top card, or that may start an empty pile. */
  builds,
  /** For `accept`: one card at a time, Ace to King in suit. */
  foundation,
  oneCard,
  /** For `accept`: no more than `limit` cards. */
  atMost: (cards: Run, limit: number): Ruling => cards.length <= limit || reasons.runTooLong(limit),

  /** For `holds`: no face-down card. */
  faceUp,

  /** The rules of a foundation that gives nothing back, to spread into a pile: `{ at, ...kit.home }`. */
  home: {
    mark: 1,
    accept: foundation(),
    holds: (cards) => all(faceUp(cards), isAce(cards[0]), inSequence(cards, upInSuit) || reasons.upInSuit),
  } satisfies Partial<PileSpec>,

  /** The rules of a free cell, to spread into a pile: `{ at, ...kit.cell }`. */
  cell: {
    mark: 'paw',
    grab: single,
    accept: (cards, pile) => all(pile.empty || reasons.occupied, oneCard(cards)),
    holds: (cards) => all(faceUp(cards), cards.length === 1 || reasons.occupied),
  } satisfies Partial<PileSpec>,

  /** The rules of a pile that has none: any face-up cards may be taken from it or put on it. */
  free: { grab: anyCard, accept: anyCard } satisfies Partial<PileSpec>,

  ...stocks,

  /** Places in rows of `columns`, for `at`: `kit.grid(4, [0, 1])`. `step` is the distance between columns and rows. */
  grid:
    (columns: number, [x, y]: Point = [0, 0], [stepX, stepY]: Point = [1, 1]) =>
    (index: number): Point => [x + (index % columns) * stepX, y + Math.floor(index / columns) * stepY],

  /**
   * Legs that deal from the front of `deck` across the piles, row by row, until each has its size.
   * The cards stay face down, except from each pile's row `faceUpFrom` on.
   */
  spread(deck: readonly Card[], piles: readonly Pile[], size: ByIndex, faceUpFrom: ByIndex = size): Leg[] {
    const [sizeOf, firstFaceUp] = [byIndex(size), byIndex(faceUpFrom)];
    const legs: Leg[] = [];
    const rows = Math.max(0, ...piles.map((_, index) => sizeOf(index)));
    for (let row = 0; row < rows; row++) {
      piles.forEach((to, index) => {
        const card = deck[legs.length];
        if (card && row < sizeOf(index)) legs.push({ cards: [card], to, faceUp: row >= firstFaceUp(index) });
      });
    }
    return legs;
  },
};

export type Kit = typeof kit;

// A misspelt helper would be a pile with no rule, or an error far from its line. Only a miss reaches the prototype.
Object.setPrototypeOf(
  kit,
  new Proxy(
    {},
    {
      get(plain, name) {
        if (typeof name === 'symbol' || name in plain || name === 'then' || name === 'toJSON')
          return Reflect.get(plain, name);
        const meant = Object.keys(kit).find((helper) => helper.toLowerCase() === name.toLowerCase());
        throw new TextError({
          en: `The kit has no \`${name}\`.${meant ? ` Did you mean \`${meant}\`?` : ''}`,
          ja: `kit に \`${name}\` はありません。${meant ? `\`${meant}\` の間違いではありませんか？` : ''}`,
        });
      },
    },
  ),
);
for (const shared of [kit, kit.home, kit.cell, kit.free]) Object.freeze(shared);
