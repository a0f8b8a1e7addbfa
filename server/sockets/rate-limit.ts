import { type Clock, SECOND } from '../clock.ts';

export interface Rate {
  /** How many may come at once. */
  burst: number;
  perSecond: number;
}

/** A token bucket. Each call takes a turn and returns 0, or else returns the milliseconds until there is one. */
export function rateLimit(clock: Clock, { burst, perSecond }: Rate): () => number {
  let turns = burst;
  let countedAt = clock.now();
  return () => {
    const now = clock.now();
    turns = Math.min(burst, turns + (Math.max(0, now - countedAt) * perSecond) / SECOND);
    countedAt = now;
    if (turns < 1) return Math.ceil(((1 - turns) * SECOND) / perSecond);
    turns -= 1;
    return 0;
  };
}
