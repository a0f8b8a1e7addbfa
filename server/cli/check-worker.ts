// Runs the conformance suite on a thread of its own, which `check` can end if the game never gives control back.
import { parentPort, workerData } from 'node:worker_threads';
import { checkGame } from '../../shared/solitaire/conformance/check-game.ts';
import type { Report } from '../../shared/solitaire/conformance/report.ts';
import { describeError, loadGame, type NamedGame } from './named-game.ts';

export interface CheckJob {
  readonly game: NamedGame;
  /** One shared number, which goes up for as long as the suite is getting on. */
  readonly breaths: Int32Array;
}

export type CheckAnswer = { readonly report: Report } | { readonly notAGame: string };

function answer({ game, breaths }: CheckJob): CheckAnswer {
  const breathe = () => Atomics.add(breaths, 0, 1);
  breathe();
  try {
    loadGame(game);
  } catch (error) {
    return { notAGame: describeError(game, error) };
  }
  return { report: checkGame(() => loadGame(game), breathe) };
}

parentPort?.postMessage(answer(workerData));
