/** Every fixed length of time in the rules, in milliseconds. */
export const DURATIONS = {
  lease: 15_000,
  hostGone: 120_000,
  revealAtLeast: 3000,
  revealAtMost: 20_000,
  verdict: 20_000,
  beforeCountdown: 60_000,
  countdown: 20_000,
};
