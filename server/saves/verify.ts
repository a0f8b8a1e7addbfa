import { setImmediate as breathe } from 'node:timers/promises';
import { type Finish, type Result, resultOf } from '../../shared/saves/result.ts';
import { isTouched } from '../../shared/saves/save.ts';
import { scriptIdOf } from '../../shared/saves/script.ts';
import { findGame } from '../../shared/solitaire/catalogue.ts';
import { Game } from '../../shared/solitaire/engine/game.ts';
import { type GameRecord, playTurn } from '../../shared/solitaire/engine/record.ts';
import { RecordError } from '../../shared/solitaire/engine/start.ts';

const MOVES_PER_BREATH = 100;

/** Each replay under way takes a slice of every turn of the event loop. */
export const REPLAYS = { atOnce: 2, waiting: 500 };

export interface Verified {
  result: Result;
  record: GameRecord;
}

/** The server runs no script, so this is the device's word. Only the player's own statistics may rest on it. */
function onTrust(finish: Finish): Verified | null {
  const { won, score = null, record } = finish;
  return won === undefined ? null : { result: resultOf(finish, { won, score }), record: { ...record, redo: [] } };
}

/** Replays a bundled game a slice at a time, so that a long one holds nobody up. Null if it does not replay. */
export async function replayInSlices(record: GameRecord): Promise<Game | null> {
  const module = findGame(record.game);
  if (!module) return null;
  try {
    const game = new Game(module, record);
    const moves = record.moves.flatMap((turn) => turn.trim().split(/ +/));
    await breathe();
    for (const [index, move] of moves.entries()) {
      playTurn(game, move);
      if ((index + 1) % MOVES_PER_BREATH === 0) await breathe();
    }
    return game;
  } catch (error) {
    if (error instanceof RecordError) return null;
    throw error;
  }
}

/** What a finished attempt comes to. Null if it cannot count. */
export async function verify(finish: Finish): Promise<Verified | null> {
  const claimed = finish.record;
  // A literal start could be one move from a win.
  const dealt = claimed.deal !== undefined && !claimed.piles && !claimed.counters;
  if (!dealt || !(isTouched(claimed) || claimed.helped)) return null;
  if (scriptIdOf(claimed.game)) return onTrust(finish);
  const game = await replayInSlices(claimed);
  if (!game) return null;
  const record = { ...claimed, ...(game.module.options && { options: game.options }), redo: [] };
  return { result: resultOf({ id: finish.id, finishedAt: finish.finishedAt, record }, game), record };
}
