// A game in progress, and the rules by which two copies of one are brought together.
import * as z from 'zod';
import { type GameRecord, recordSchema } from '../solitaire/engine/record.ts';
import { edits, hasSeen } from './edits.ts';
import { fingerprint, moment, randomId } from './result.ts';

const save = z.object({
  format: z.literal(1),
  id: randomId,
  edits,
  /** Both halves of a save that diverged belong to one attempt, which is counted once. */
  attempt: randomId,
  savedAt: moment,
  won: z.boolean(),
  /** False for a game that the player did not play from its deal, such as an opened record. */
  counts: z.boolean(),
  record: recordSchema,
  fingerprint,
});
export type Save = z.infer<typeof save>;

/** A save, or word that it has been cleared away, which other devices need as much. */
export const slotSchema = z.union([
  save,
  save.pick({ format: true, id: true, edits: true }).extend({ record: z.null() }),
]);
export type Slot = z.infer<typeof slotSchema>;

/** Whether two records of one attempt hold the same turns, done and undone. */
export function sameTurns(a: GameRecord | null, b: GameRecord | null): boolean {
  return a && b ? a.moves.join() === b.moves.join() && a.redo.join() === b.redo.join() : a === b;
}

/** Whether `next` carries on from `held`, and so may replace it. Time spent thinking is no edit, but is kept. */
export function supersedes(next: Slot, held: Slot | undefined): boolean {
  if (!held) return true;
  if (!hasSeen(next, held)) return false;
  if (!hasSeen(held, next)) return true;
  return sameTurns(next.record, held.record) && (next.record?.elapsedMs ?? 0) > (held.record?.elapsedMs ?? 0);
}

/** What a device does on hearing the server's copy. With `both`, its own carries on under a new id. */
export function whichToKeep(mine: Slot | undefined, theirs: Slot): 'mine' | 'theirs' | 'both' {
  if (!mine) return 'theirs';
  if (supersedes(mine, theirs)) return 'mine';
  const nothingLost = !mine.record || supersedes(theirs, mine) || sameTurns(mine.record, theirs.record);
  return nothingLost ? 'theirs' : 'both';
}

export const isTouched = ({ moves, redo }: GameRecord): boolean => moves.length + redo.length > 0;
