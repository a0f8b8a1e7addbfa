import type { Card, Pile } from '../engine/api.ts';
import type { Game } from '../engine/game.ts';
import { grabCounts } from '../engine/legality.ts';
import { positionKey } from '../engine/position.ts';

/** A stock that takes more taps than this to come round is taken to run out. */
const MOST_TAPS = 500;

export const isStockOrWaste = (pile: Pile): boolean => pile.role === 'stock' || pile.role === 'waste';

/**
 * Taps on until the position repeats, and returns each card that came into play on the way with the pile that it lay
 * on. Null if the taps run out instead. The table is left as it was.
 */
export function cardsInCycle(game: Game): Map<Card, Pile> | null {
  const shown = new Map<Card, Pile>();
  const seen = new Set<string>();
  const takeBacks: (() => void)[] = [];
  try {
    while (seen.size < MOST_TAPS) {
      const tap = game.legalMoves().find((move) => move.kind === 'tap');
      if (!tap) return takeBacks.length > 0 ? null : shown;
      const key = positionKey(game);
      if (seen.has(key)) return shown;
      seen.add(key);
      for (const pile of game.table.allPiles.filter(isStockOrWaste)) {
        if (pile.top && grabCounts(pile).includes(1)) shown.set(pile.top, pile);
      }
      takeBacks.push(game.suppose(tap));
    }
    return null;
  } finally {
    for (const takeBack of takeBacks.reverse()) takeBack();
  }
}
