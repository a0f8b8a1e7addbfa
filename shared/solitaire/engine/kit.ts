// The rule helpers that every game is handed. Each refusal carries its reason.
import type { Card, Counter, Leg, Pile, PileSpec, Ruling, Run, Table } from './api.ts';
import { reasons, tapLabels } from './reasons.ts';

/** May `card` lie on `under`? */
export type Fit = (card: Card, under: Card) => Ruling;

/** The first refusal, or true. */
const all = (...rulings: Ruling[]): Ruling => rulings.find((ruling) => ruling !== true) ?? true;

const inSequence = (cards: readonly Card[], fit: Fit): boolean =>
  cards.every((card, index) => index === 0 || fit(card, cards[index - 1] as Card) === true);

const count = (piles: readonly Pile[]): number => piles.reduce((sum, pile) => sum + pile.size, 0);

const downAlternating: Fit = (card, under) =>
  (card.rank === under.rank - 1 && card.colour !== under.colour) || reasons.downAlternating;
const upInSuit: Fit = (card, under) => (card.rank === under.rank + 1 && card.suit === under.suit) || reasons.upInSuit;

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

interface Drawing {
  /** How many cards each tap turns. */
  readonly count?: number;
  /** Redeals left. Without it they are unlimited. */
  readonly redeals?: Counter;
  redealt?(): void;
}

export const kit = {
  all,
  inSequence,
  /** How many cards the piles hold between them. */
  count,
  /** How many of the piles are empty. */
  empties: (piles: readonly Pile[]): number => piles.filter((pile) => pile.empty).length,

  downAlternating,
  upInSuit,
  isAce,
  isKing,
  anyCard,

  /** For `grab`: the top card alone. */
  single,
  /** For `grab`: any cards that are in sequence. */
  runOf:
    (fit: Fit) =>
    (cards: Run): Ruling =>
      inSequence(cards, fit) || reasons.notARun,

  /** For `accept`: cards that fit the top card, or that may start an empty pile. */
  builds,
  /** For `accept`: one card at a time, Ace to King in suit. */
  foundation:
    () =>
    (cards: Run, pile: Pile): Ruling =>
      all(oneCard(cards), builds(upInSuit, isAce)(cards, pile)),
  /** For `accept`: no more than `limit` cards. */
  atMost: (cards: Run, limit: number): Ruling => cards.length <= limit || reasons.runTooLong(limit),

  /** For `holds`: no face-down card. */
  faceUp,
  /** For `holds`: the start of a suit, from its Ace. */
  suitFromAce: (cards: Run): Ruling =>
    all(faceUp(cards), isAce(cards[0]), inSequence(cards, upInSuit) || reasons.upInSuit),

  /** The rules of a free cell, to spread into a pile: `{ at, ...kit.cell }`. */
  cell: {
    mark: 'paw',
    grab: single,
    accept: (cards, pile) => all(pile.empty || reasons.occupied, oneCard(cards)),
    holds: (cards) => all(faceUp(cards), cards.length === 1 || reasons.occupied),
  } satisfies Partial<PileSpec>,

  /** The rules of a stock that is turned onto `waste`, and made again from it: `{ at, ...kit.drawsTo(…) }`. */
  drawsTo(table: Table, waste: Pile, { count = 1, redeals, redealt }: Drawing = {}): Pick<PileSpec, 'tap' | 'mark'> {
    const canRedeal = (): Ruling => all(!waste.empty || reasons.stockSpent, redeals?.value !== 0 || reasons.noRedeals);
    return {
      mark: () => (canRedeal() === true ? 'redeal' : 'spent'),
      tap: {
        label: (stock) => (stock.empty ? tapLabels.redeal : tapLabels.draw),
        when: (stock) => !stock.empty || canRedeal(),
        run(stock) {
          if (!stock.empty) {
            table.transfer({ cards: stock.cards.slice(-count).reverse(), to: waste, faceUp: true });
            return;
          }
          table.transfer({ cards: waste.cards.toReversed(), to: stock, faceUp: false });
          if (redeals) redeals.value--;
          redealt?.();
        },
      },
    };
  },

  /**
   * Legs that deal from the front of `deck` across the piles, row by row, until each has `size(index)` cards.
   * The cards stay face down, except from row `faceUpFrom(index)` on.
   */
  spread(
    deck: readonly Card[],
    piles: readonly Pile[],
    size: (index: number) => number,
    faceUpFrom: (index: number) => number = size,
  ): Leg[] {
    const legs: Leg[] = [];
    const rows = Math.max(0, ...piles.map((_, index) => size(index)));
    for (let row = 0; row < rows; row++) {
      piles.forEach((to, index) => {
        const card = deck[legs.length];
        if (card && row < size(index)) legs.push({ cards: [card], to, faceUp: row >= faceUpFrom(index) });
      });
    }
    return legs;
  },
};

export type Kit = typeof kit;
Object.freeze(kit);
