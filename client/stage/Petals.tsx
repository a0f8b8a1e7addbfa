import { useLayoutEffect } from 'preact/hooks';
import { petal, sparkle } from '../art/ornaments.ts';
import { BLOSSOM, CREAM } from '../art/palette.ts';
import { ArtSprite, type Gesture } from './art-sprite.ts';
import { reducedMotion } from './reduced-motion.ts';
import { type Stage, useStage } from './stage.ts';

const SHOWER_MS = 2500;
const OVER_EVERYTHING = 1_000_000;
const SWAY = 26;

/** Petals and sparkles that fall over the whole window, once, when this is mounted. Any tap ends them. */
export function Petals(): null {
  const stage = useStage();
  const still = reducedMotion.value;
  useLayoutEffect(() => (still ? undefined : shower(stage)), [stage, still]);
  return null;
}

/** Returns the way to end it early. */
function shower(stage: Stage): () => void {
  const count = Math.min(120, 30 + Math.round(innerWidth / 16));
  const size = Math.min(34, 18 + Math.min(innerWidth, innerHeight) / 80);
  const flakes = Array.from({ length: count }, (_, index) => {
    const sprite = new ArtSprite(stage, index % 4 ? petal(index % 2 ? BLOSSOM : CREAM) : sparkle(), 0.5);
    sprite.place({ x: -size, y: -2 * size, width: size, height: size }, OVER_EVERYTHING);
    return { sprite, gestureAt: fall((index + Math.random()) / count, size) };
  });

  const began = performance.now();
  const stopMoving = stage.animate((now) => {
    if (now - began > SHOWER_MS) end();
    for (const { sprite, gestureAt } of flakes) sprite.setGesture(gestureAt(now - began));
    return true;
  });

  function end(): void {
    stopMoving();
    removeEventListener('pointerdown', end, true);
    for (const { sprite } of flakes.splice(0)) sprite.destroy();
    stage.wake();
  }

  addEventListener('pointerdown', end, true);
  return end;
}

/** One flake's way from above the window to below it. `across` is its share of the window's width. */
function fall(across: number, size: number): (ms: number) => Gesture {
  const duration = SHOWER_MS * (0.45 + 0.3 * Math.random());
  const delay = (SHOWER_MS - duration) * Math.random();
  const scale = 0.6 + 0.4 * Math.random();
  const phase = 2 * Math.PI * Math.random();
  const spin = 720 * (Math.random() - 0.5);
  return (ms) => {
    const share = (ms - delay) / duration;
    const flutter = phase + 7 * share;
    return {
      dx: across * (innerWidth + size) + SWAY * Math.sin(flutter),
      dy: share * (innerHeight + 3 * size),
      angle: 60 * phase + spin * share,
      stretchX: scale * (0.75 + 0.25 * Math.cos(2 * flutter)),
      stretchY: scale,
    };
  };
}
