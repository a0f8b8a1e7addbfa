// How an attempt ended. Statistics derive from the set of these, which holds one per attempt.
import * as z from 'zod';
import { recordSchema } from '../solitaire/engine/record.ts';

export const attemptId = z.string().regex(/^[0-9a-f]{24}$/);
/** Milliseconds since 1970, by the player's own clock, up to the last that a `Date` can hold. */
export const moment = z.int().min(0).max(8.64e15);

export const resultSchema = z.object({
  format: z.literal(1),
  /** The attempt's id. */
  id: attemptId,
  finishedAt: moment,
  ...recordSchema.pick({ game: true, options: true, deal: true, elapsedMs: true, helped: true }).shape,
  /** False if it was given up. */
  won: z.boolean(),
  moves: z.int().min(0),
  score: z.number().nullable(),
});
export type Result = z.infer<typeof resultSchema>;

/** Which of two endings of one attempt stands: a win, else the earlier. Every device must come to the same answer. */
export function outranks(a: Result, b: Result | undefined): boolean {
  if (!b) return true;
  const lead =
    Number(a.won) - Number(b.won) ||
    b.finishedAt - a.finishedAt ||
    b.moves - a.moves ||
    b.elapsedMs - a.elapsedMs ||
    (a.score ?? 0) - (b.score ?? 0);
  return lead > 0;
}

export const oldestFirst = (a: Result, b: Result): number => a.finishedAt - b.finishedAt || (a.id < b.id ? -1 : 1);
