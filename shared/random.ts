// The one seeded generator (mulberry32). Deal numbers rest on it, so its output must never change.

/** The generator's whole state: an unsigned 32-bit integer. */
export type Seed = number;

/** A number in [0, 1), and the state that follows. */
function nextRandom(seed: Seed): [value: number, next: Seed] {
  const next = (seed + 0x6d2b79f5) >>> 0;
  let mixed = Math.imul(next ^ (next >>> 15), next | 1);
  mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
  return [((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32, next];
}

/** A stream of numbers in [0, 1), for callers that need not keep the state. */
export function randomStream(seed: Seed): () => number {
  let state = seed;
  return () => {
    const [value, next] = nextRandom(state);
    state = next;
    return value;
  };
}

/** A Fisher-Yates shuffle of a copy, and the state that follows. */
export function shuffled<Item>(items: readonly Item[], seed: Seed): [items: Item[], next: Seed] {
  const result = [...items];
  let state = seed;
  for (let last = result.length - 1; last > 0; last--) {
    const [value, next] = nextRandom(state);
    const pick = Math.floor(value * (last + 1));
    [result[last], result[pick]] = [result[pick] as Item, result[last] as Item];
    state = next;
  }
  return [result, state];
}
