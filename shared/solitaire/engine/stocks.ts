// The kit's three kinds of stock. Each is spread into a pile: `{ at, ...kit.drawsTo(table, waste) }`.
import type { Counter, Pile, PileSpec, Ruling, Table } from './api.ts';
import { reasons, tapLabels } from './reasons.ts';

type Stock = Pick<PileSpec, 'tap' | 'mark' | 'badge'>;

export interface Drawing {
  /** How many cards each tap turns. */
  readonly count?: number;
  /** Redeals left, or false for a single pass. Without it they are unlimited. */
  readonly redeals?: Counter | false;
  drawn?(): void;
  redealt?(): void;
}

/** A stock that is turned onto `waste`, and made again from it. */
function drawsTo(table: Table, waste: Pile, { count = 1, redeals, drawn, redealt }: Drawing = {}): Stock {
  const canRedeal = (): Ruling => {
    if (redeals === false || waste.empty) return reasons.stockSpent;
    return redeals?.value !== 0 || reasons.noRedeals;
  };
  return {
    mark: () => (canRedeal() === true ? 'redeal' : 'spent'),
    badge(stock) {
      if (!redeals) return stock.size || null;
      if (stock.empty) return canRedeal() === true ? redeals.value : null;
      // The space does not break, which also keeps these signs from being read aloud as a phrase.
      return `${stock.size}\u00a0↻${redeals.value}`;
    },
    tap: {
      label(stock) {
        if (stock.empty && canRedeal() === true) return tapLabels.turnWaste;
        return redeals ? tapLabels.drawWithRedeals(redeals.value) : tapLabels.draw;
      },
      when: (stock) => !stock.empty || canRedeal(),
      run(stock) {
        if (!stock.empty) {
          table.transfer({ cards: stock.cards.slice(-count).reverse(), to: waste, faceUp: true });
          drawn?.();
          return;
        }
        table.transfer({ cards: waste.cards.toReversed(), to: stock, faceUp: false });
        if (redeals) redeals.value--;
        redealt?.();
      },
    },
  };
}

/** A stock that deals one card onto each of the piles, while it lasts. */
function dealsTo(
  table: Table,
  piles: readonly Pile[],
  { when = (): Ruling => true, dealt = (): void => {} } = {},
): Stock {
  return {
    mark: 'spent',
    badge: (stock) => Math.ceil(stock.size / piles.length) || null,
    tap: {
      label: tapLabels.dealRow,
      when: (stock) => (stock.empty ? reasons.stockSpent : when()),
      run(stock) {
        const row = stock.cards.slice(-piles.length).reverse();
        table.transfer(...row.map((card, index) => ({ cards: [card], to: piles[index] as Pile, faceUp: true })));
        dealt();
      },
    },
  };
}

/** A stock that never holds a card: tapping it spends one of `left` on a redeal. */
function redeals(left: Counter, redeal: () => void): Stock {
  return {
    mark: () => (left.value > 0 ? 'redeal' : 'spent'),
    badge: () => left.value || null,
    tap: {
      label: () => tapLabels.redeal(left.value),
      when: () => left.value > 0 || reasons.noRedeals,
      run() {
        left.value--;
        redeal();
      },
    },
  };
}

export const stocks = { drawsTo, dealsTo, redeals };
