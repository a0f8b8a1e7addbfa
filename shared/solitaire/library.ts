// What `import … from 'neko-parlour'` gives. It is a promise to authors, so it shows none of the engine's classes.
import { inLanguage } from '../text.ts';
import type { GameModule } from './engine/api.ts';
import { parseMove } from './engine/move.ts';
import { type Position, positionOf } from './engine/position.ts';
import { type GameRecord, parseRecord, recordOf, replay } from './engine/record.ts';
import { readModule } from './scripts/module.ts';

export { games } from './catalogue.ts';
export { checkGame } from './conformance/check-game.ts';
export type { CheckResult, Report } from './conformance/report.ts';
export type * from './engine/api.ts';
export { loadScript } from './scripts/load.ts';
export type { GameRecord, Position };

export interface OpenGame {
  /** The table now, as `neko-parlour replay` prints it. */
  position(): Position;
  /** Plays one move, written as in a record: `t1>f2`, `t1>t2*3` or `stock`. A refused move changes nothing. */
  play(move: string): { readonly ok: true } | { readonly ok: false; readonly reason: string };
  /** False if there is nothing to undo. */
  undo(): boolean;
  redo(): boolean;
  /** What `openGame` needs in order to come back here. */
  record(): GameRecord;
}

/**
 * Deals a game and replays any moves. `start` is a record or a part of one, such as `{ deal: 12 }`; by default it is
 * deal 1 under the newest rules. Throws, saying why, if the module is no game or the record does not suit it.
 */
export function openGame(module: GameModule, start: Partial<GameRecord> = {}): OpenGame {
  const checked = readModule(module);
  // A whole record that names no rules means the first.
  const defaults = start.game === undefined && { game: checked.id, rules: checked.rules, deal: 1 };
  const record = parseRecord({ ...defaults, ...start });
  if (record.game !== checked.id) throw new Error(`This record is of ${record.game}, not ${checked.id}.`);
  const game = replay(checked, record);
  return {
    position: () => positionOf(game),
    play(text) {
      const move = parseMove(text);
      if (!move) return { ok: false, reason: 'A move is written like t1>t2, t1>t2*3 or stock.' };
      const played = game.play(move);
      return played.ok ? played : { ok: false, reason: inLanguage(played.reason) };
    },
    undo: () => game.undo(),
    redo: () => game.redo(),
    record: () => recordOf(game, record),
  };
}
