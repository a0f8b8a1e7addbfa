import type { Point } from '../../shared/solitaire/engine/api.ts';
import type { Arrangement, PileView } from '../../shared/solitaire/engine/snapshot.ts';
import { tightest } from './fan.ts';

/**
 * The piles' places for the left hand: stock, cells and foundations change sides. The tableau moves as a block and
 * keeps its order, which some games' rules depend on. A layout that would then collide stays as it is.
 */
export function mirrored(piles: readonly PileView[], arrangement: Arrangement): Point[] {
  const spans = piles.map((pile) => {
    const [x, y] = pile.places[arrangement];
    const width = 1 + (pile.fan === 'right' ? (pile.room - 1) * tightest(pile).up : 0);
    return { x, y, width, inBlock: pile.role === 'tableau' };
  });
  const extent = (some: typeof spans): number =>
    Math.min(...some.map(({ x }) => x)) + Math.max(...some.map(({ x, width }) => x + width));
  const whole = extent(spans);
  const shift = whole - extent(spans.filter((span) => span.inBlock));
  // Rounded, so that piles that were level stay level.
  const moved = spans.map((span) => ({
    ...span,
    x: Math.round(1000 * (span.inBlock ? span.x + shift : whole - span.x - span.width)) / 1000,
  }));

  const collides = moved.some((a) =>
    moved.some(
      (b) =>
        a.inBlock &&
        !b.inBlock &&
        Math.abs(a.y - b.y) < 0.9 &&
        a.x < b.x + b.width - 0.01 &&
        b.x < a.x + a.width - 0.01,
    ),
  );
  return (collides ? spans : moved).map(({ x, y }) => [x, y]);
}
