// How an attempt ended. Statistics derive from the set of these, which holds one per attempt.
import * as z from 'zod';
import { recordSchema } from '../solitaire/engine/record.ts';

/** Names an attempt, a save or a device. */
export const randomId = z.string().regex(/^[0-9a-f]{24}$/);
/** Milliseconds since 1970, by the player's own clock, up to the last that a `Date` can hold. */
export const moment = z.int().min(0).max(8.64e15);

/** See `fingerprintOf`. Only a script's games have one. */
export const fingerprint = z.uint32().optional();

export const resultSchema = z.object({
  format: z.literal(1),
  /** The attempt's id. */
  id: randomId,
  finishedAt: moment,
  ...recordSchema.pick({ game: true, options: true, deal: true, elapsedMs: true, helped: true }).shape,
  /** False if it was given up. */
  won: z.boolean(),
  moves: z.int().min(0),
  score: z.number().nullable(),
  fingerprint,
});
export type Result = z.infer<typeof resultSchema>;

/** What the server is told of a finished attempt. It heeds the outcome only for a script's game, which it cannot replay. */
export const finishSchema = z.object({
  id: randomId,
  finishedAt: moment,
  record: recordSchema,
  ...resultSchema.pick({ won: true, score: true, fingerprint: true }).partial().shape,
});
export type Finish = z.infer<typeof finishSchema>;

export function resultOf(
  { id, finishedAt, record, fingerprint }: Finish,
  { won, score }: Pick<Result, 'won' | 'score'>,
): Result {
  const { game, options, deal, helped, moves } = record;
  const elapsedMs = Math.round(record.elapsedMs);
  const outcome = { won, moves: moves.length, score, ...(fingerprint !== undefined && { fingerprint }) };
  return { format: 1, id, finishedAt, game, options, deal, elapsedMs, helped, ...outcome };
}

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
