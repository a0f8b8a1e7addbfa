import type { Verdict } from '../solver/solve.ts';

type LastWinnable =
  /** `sure` is false if the position after it was left undecided. */
  | { readonly is: 'found'; readonly turn: number; readonly sure: boolean }
  | { readonly is: 'never' }
  | { readonly is: 'unknown' };

/**
 * Bisects a game that is lost after `turns` turns: whatever led to a winnable position was winnable, and whatever
 * follows a lost one is lost. An undecided position sends the search earlier.
 */
export async function lastWinnable(
  turns: number,
  verdictAt: (turn: number) => Promise<Verdict>,
): Promise<LastWinnable> {
  let [winnable, doubtful, lost] = [-1, turns, turns];
  while (doubtful - winnable > 1) {
    const turn = Math.ceil((winnable + doubtful) / 2);
    const verdict = await verdictAt(turn);
    if (verdict === 'winnable') winnable = turn;
    else doubtful = turn;
    if (verdict === 'unwinnable') lost = turn;
  }
  if (winnable >= 0) return { is: 'found', turn: winnable, sure: lost === winnable + 1 };
  return { is: lost === 0 ? 'never' : 'unknown' };
}
