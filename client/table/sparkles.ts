import { sparkle } from '../art/ornaments.ts';
import { ArtSprite } from '../stage/art-sprite.ts';
import type { Box } from '../stage/spots.ts';
import type { Stage } from '../stage/stage.ts';
import { DEPTH } from './depths.ts';

const SPARKLE_MS = 300;
/** Where on the card each starts, as shares of its size. They fly away from its middle. */
const STARTS = [
  [0.05, 0.2],
  [0.95, 0.08],
  [0.9, 0.75],
] as const;

/** Three sparkles around a card that comes home in `inMs`. */
export function sparkleAround(stage: Stage, card: Box, inMs: number): void {
  const size = card.width * 0.34;
  const began = performance.now() + inMs;
  const sparks = STARTS.map(([x, y]) => {
    const sprite = new ArtSprite(stage, sparkle(), 0.5);
    const box = {
      x: card.x + x * card.width - size / 2,
      y: card.y + y * card.height - size / 2,
      width: size,
      height: size,
    };
    sprite.setGesture({ alpha: 0 });
    sprite.place(box, DEPTH.sparkle);
    return { sprite, dx: (x - 0.5) * size * 1.5, dy: (y - 0.5) * size * 1.5 };
  });
  const stop = stage.animate((now) => {
    const share = Math.max(0, (now - began) / SPARKLE_MS);
    const swell = Math.sin(Math.PI * share);
    for (const { sprite, dx, dy } of sparks) {
      if (share >= 1) sprite.destroy();
      else sprite.setGesture({ dx: dx * share, dy: dy * share, stretchX: swell, stretchY: swell, angle: 90 * share });
    }
    if (share >= 1) stop();
    return true;
  });
}
