import type { Drop, Move } from '../engine/move.ts';
import type { PileView, Snapshot } from '../engine/snapshot.ts';

/** The legal drops of the top `count` cards of a pile. */
export function dropsOf(legal: readonly Move[], from: string, count: number): Drop[] {
  return legal.filter((move): move is Drop => move.kind === 'drop' && move.from === from && move.count === count);
}

/**
 * Where a tap sends those cards, if anywhere is worth going. Of equally good columns it takes the next to the
 * right, so that tapping again tries each in turn. From a pile that `asks`, no place is taken to be as good as staying.
 */
export function bestPlace({ piles }: Snapshot, legal: readonly Move[], from: string, count: number): Drop | undefined {
  const home = piles.findIndex((pile) => pile.id === from);
  const source = piles[home];
  if (!source) return undefined;
  return dropsOf(legal, from, count)
    .map((drop) => {
      const index = piles.findIndex((pile) => pile.id === drop.to);
      const target = piles[index] as PileView;
      const distance = target.role === source.role ? (index - home + piles.length) % piles.length : index;
      return { drop, distance, worth: worth(source, target, count) };
    })
    .filter((choice) => choice.worth > 0 || source.asks)
    .sort((a, b) => b.worth - a.worth || a.distance - b.distance)[0]?.drop;
}

function worth(from: PileView, to: PileView, count: number): number {
  if (to.role === 'foundation') return from.role === 'foundation' ? 0 : 5;
  if (to.role === 'cell') return from.role === 'cell' ? 0 : 1;
  const under = to.cards.at(-1);
  if (under && to.role !== 'tableau') return 2.5;
  if (under) return under.suit === from.cards.at(-count)?.suit ? 4 : 3;
  const wholeColumn = from.role === 'tableau' && from.fan !== 'none' && count === from.cards.length;
  return wholeColumn ? 0 : 2;
}
