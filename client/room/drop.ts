import type { Motion } from '../stage/Art.tsx';

const DROP_MS = 350;
const FALLING_SHARE = 0.65;

/** A cat lands on its cushion. */
export const drop: Motion = (ms) => {
  if (ms >= DROP_MS) return null;
  const fallen = ms / DROP_MS / FALLING_SHARE;
  if (fallen < 1) return { dy: -90 * (1 - fallen ** 2), alpha: Math.min(1, 3 * fallen) };
  const squash = 0.14 * Math.sin((Math.PI * (ms / DROP_MS - FALLING_SHARE)) / (1 - FALLING_SHARE));
  return { stretchX: 1 + squash, stretchY: 1 - squash };
};
