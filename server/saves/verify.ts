import { setImmediate as breathe } from 'node:timers/promises';
import { type Finish, type Result, resultOf } from '../../shared/saves/result.ts';
import { isTouched } from '../../shared/saves/save.ts';
import { scriptIdOf } from '../../shared/saves/script.ts';
import { findGame } from '../../shared/solitaire/catalogue.ts';
import { Game } from '../../shared/solitaire/engine/game.ts';
import { type GameRecord, playTurn } from '../../shared/solitaire/engine/record.ts';
import { RecordError } from '../../shared/solitaire/engine/start.ts';

const MOVES_PER_BREATH = 100;

export interface Verified {
  result: Result;
  record: GameRecord;
}

/** The server runs no script, so this is the device's word. Only the player's own statistics may rest on it. */
function onTrust(finish: Finish): Verified | null {
  const { won, score = null, record } = finish;
  return won === undefined ? null : { result: resultOf(finish, { won, score }), record: { ...record, redo: [] } };
}

/** Replays a finished attempt a slice at a time, so that a long one holds nobody up. Null if it cannot count. */
export async function verify(finish: Finish): Promise<Verified | null> {
  const claimed = finish.record;
  // A literal start could be one move from a win.
  const dealt = claimed.deal !== undefined && !claimed.piles && !claimed.counters;
  if (!dealt || !isTouched(claimed)) return null;
  if (scriptIdOf(claimed.game)) return onTrust(finish);
  const module = findGame(claimed.game);
  if (!module) return null;
  try {
    const game = new Game(module, claimed);
    const moves = claimed.moves.flatMap((turn) => turn.trim().split(/ +/));
    await breathe();
    for (const [index, move] of moves.entries()) {
      playTurn(game, move, 'A move');
      if ((index + 1) % MOVES_PER_BREATH === 0) await breathe();
    }
    const record = { ...claimed, ...(module.options && { options: game.options }), redo: [] };
    return { result: resultOf({ id: finish.id, finishedAt: finish.finishedAt, record }, game), record };
  } catch (error) {
    if (error instanceof RecordError) return null;
    throw error;
  }
}
