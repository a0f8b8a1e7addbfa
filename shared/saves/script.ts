// A game that a player wrote, as it is kept. Here it is only text: nothing but the sandbox runs it.
import * as z from 'zod';
import type { Snapshot } from '../solitaire/engine/snapshot.ts';
import { type GameInfo, gameInfo } from '../solitaire/scripts/module.ts';
import { snapshotSchema } from '../solitaire/scripts/snapshot-schema.ts';
import { edits, hasSeen } from './edits.ts';
import { moment, randomId } from './result.ts';

/** What a script last said of itself when it ran, so that it can be shown without running it. */
export interface ScriptGame {
  readonly info: GameInfo;
  readonly picture: Snapshot;
}
const game: z.ZodType<ScriptGame, ScriptGame> = z.object({ info: gameInfo, picture: snapshotSchema });

const script = z.object({
  format: z.literal(1),
  id: randomId,
  edits,
  savedAt: moment,
  source: z.string(),
  /** Null if it has never run. Running it says all this again, so a fault here must not cost the text. */
  game: game.nullable().catch(null),
});
export type Script = z.infer<typeof script>;

/** A script, or word that it has been deleted. */
export const scriptSlotSchema = z.union([
  script,
  script.pick({ format: true, id: true, edits: true }).extend({ source: z.null() }),
]);
export type ScriptSlot = z.infer<typeof scriptSlotSchema>;

export const isScript = (slot?: ScriptSlot): slot is Script => typeof slot?.source === 'string';

/** Whether `next` carries on from `held`, and so may replace it. */
export const carriesOn = (next: ScriptSlot, held: ScriptSlot | undefined): boolean =>
  !held || (hasSeen(next, held) && !hasSeen(held, next));

/** What a device does on hearing the server's copy. With `both`, each has an edit that the other has not seen. */
export function whichScriptToKeep(mine: ScriptSlot | undefined, theirs: ScriptSlot): 'mine' | 'theirs' | 'both' {
  if (!mine) return 'theirs';
  if (carriesOn(mine, theirs)) return 'mine';
  return !isScript(mine) || mine.source === theirs.source || carriesOn(theirs, mine) ? 'theirs' : 'both';
}

const PREFIX = 'script-';

/** What records and addresses call a script's game. No bundled id has this shape. */
export const gameIdOf = (scriptId: string): string => PREFIX + scriptId;

/** Undefined unless `gameId` is that of a script. */
export const scriptIdOf = (gameId: string): string | undefined =>
  gameId.startsWith(PREFIX) ? randomId.safeParse(gameId.slice(PREFIX.length)).data : undefined;
