import type { Move } from '../engine/move.ts';

/** How many moves may be replayed in the search, which keeps a failing check about as quick as a passing one. */
const BUDGET = 5000;

/**
 * Leaves out ever smaller stretches of the moves, for as long as the fault still shows. `rerun` gives the failure that
 * some moves lead to, with the moves that it took, or null.
 */
export function shorten<Failure extends { readonly moves: readonly Move[] }>(
  first: Failure,
  rerun: (moves: readonly Move[]) => Failure | null,
): Failure {
  let best = rerun(first.moves) ?? first;
  let budget = BUDGET;
  const improves = (moves: readonly Move[]): boolean => {
    budget -= moves.length + 10;
    const failure = rerun(moves);
    if (!failure || failure.moves.length >= best.moves.length) return false;
    best = failure;
    return true;
  };
  for (let size = best.moves.length; size > 0; size = size > 3 ? Math.ceil(size / 2) : size - 1) {
    for (let start = 0; start < best.moves.length && budget > 0; ) {
      if (!improves(best.moves.toSpliced(start, size))) start += size;
    }
  }
  return best;
}
