// What a reload comes back to. The scripts themselves are in the locker.
import * as z from 'zod';
import { sessionSchema } from '../../../shared/solitaire/scripts/session.ts';
import { readStored, writeStored } from '../../app/storage.ts';

/** In characters of JSON, since all of a site's storage shares a few million. */
export const KEPT_LIMITS = { table: 400_000, entries: 50_000, lines: 50_000 };

/** A script is there as it was last run, which the editor may since have left behind. */
const subject = z.discriminatedUnion('is', [
  z.object({ is: z.literal('empty') }),
  z.object({ is: z.literal('game'), id: z.string() }),
  z.object({ is: z.literal('script'), id: z.string(), source: z.string() }),
]);
export type Subject = z.infer<typeof subject>;

const entry = z.object({ is: z.enum(['line', 'result', 'error', 'printed', 'note']), text: z.string() });
export type Entry = z.infer<typeof entry>;

const schema = z.object({
  format: z.literal(1),
  /** The id of the script in the editor. */
  script: z.string().nullable(),
  panel: z.enum(['console', 'editor']),
  table: z.object({ subject, session: sessionSchema }).nullable(),
  /** What the console shows. */
  entries: z.array(entry),
  /** What Up brings back. */
  lines: z.array(z.string()),
});
export type Kept = z.infer<typeof schema>;

export const readKept = (key: string): Kept =>
  readStored(key, schema) ?? { format: 1, script: null, panel: 'console', table: null, entries: [], lines: [] };

/** Returns whether the game on the table was kept. */
export function writeKept(key: string, kept: Kept): boolean {
  const table = JSON.stringify(kept.table).length <= KEPT_LIMITS.table ? kept.table : null;
  const bounded: Kept = {
    ...kept,
    table,
    entries: latestWithin(KEPT_LIMITS.entries, kept.entries),
    lines: latestWithin(KEPT_LIMITS.lines, kept.lines),
  };
  return writeStored(key, bounded) && table === kept.table;
}

function latestWithin<Item>(characters: number, items: readonly Item[]): Item[] {
  let left = characters;
  const firstTooMany = items.findLastIndex((item) => {
    left -= JSON.stringify(item).length;
    return left < 0;
  });
  return items.slice(firstTooMany + 1);
}
