// Where the arrow keys take the focus.
import { topBox } from './hit.ts';
import type { Layout, PileLayout } from './layout.ts';

export type Direction = readonly [x: number, y: number];

export const ARROWS: Readonly<Record<string, Direction>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Piles that are gone for good, such as a cleared card of a pyramid, are passed over. */
export const isStop = ({ pile }: PileLayout): boolean => pile.cards.length > 0 || pile.mark !== 'none';

/** Left and right go through every pile in reading order, round and round. Up and down go to the nearest that way. */
export function neighbour(layout: Layout, from: PileLayout, [x, y]: Direction): PileLayout | undefined {
  const stops = layout.piles
    .filter((placed) => placed === from || isStop(placed))
    .sort((a, b) => Math.round(a.slot.y - b.slot.y) || a.slot.x - b.slot.x);
  if (x !== 0) return stops.at((stops.indexOf(from) + x) % stops.length);
  const distance = ({ slot }: PileLayout): number =>
    Math.abs(slot.y - from.slot.y) + 2 * Math.abs(slot.x - topBox(from).x);
  return stops.filter(({ slot }) => (slot.y - from.slot.y) * y > 1).sort((a, b) => distance(a) - distance(b))[0];
}
