// One player's finished games in IndexedDB, which has room for years of them. Nothing here throws.
import type { DBSchema } from 'idb';
import * as z from 'zod';
import { outranks, type Result, resultSchema } from '../../shared/saves/result.ts';
import { type GameRecord, recordSchema } from '../../shared/solitaire/engine/record.ts';
import { Database } from '../app/database.ts';

const entrySchema = z.object({ result: resultSchema, synced: z.boolean() });
export type Entry = z.infer<typeof entrySchema>;

/** The server's word on the very ending that it was sent stands, even against the device's own. */
export function replaces(next: Entry, held: Entry | undefined): boolean {
  const isReceipt = next.synced && !held?.synced && next.result.finishedAt === held?.result.finishedAt;
  return isReceipt || outranks(next.result, held?.result);
}

interface Stores extends DBSchema {
  results: { key: string; value: Entry };
  /** By ending and not by attempt, so that a win never shows the moves of the give-up that it outranked. */
  records: { key: [id: string, finishedAt: number]; value: GameRecord };
  sync: { key: 'cursor'; value: number };
}

export class Archive {
  readonly #database: Database<Stores>;

  constructor(owner: string) {
    this.#database = new Database(`neko:history:${owner}`, {
      create(db) {
        for (const store of ['results', 'records', 'sync'] as const) db.createObjectStore(store);
      },
    });
  }

  /** Entries that cannot be read are left where they are. */
  async load(): Promise<{ entries: Entry[]; cursor: number } | null> {
    return this.#database.using(async (db) => {
      const reading = db.transaction(['results', 'sync']);
      const [stored, cursor = 0] = await Promise.all([
        reading.objectStore('results').getAll(),
        reading.objectStore('sync').get('cursor'),
        reading.done,
      ]);
      return { entries: stored.flatMap((entry) => entrySchema.safeParse(entry).data ?? []), cursor };
    });
  }

  /** All or nothing. Resolves to whether it was stored. */
  async store(entries: readonly (Entry & { record?: GameRecord })[], cursor?: number): Promise<boolean> {
    const stored = await this.#database.using(async (db) => {
      const writing = db.transaction(['results', 'records', 'sync'], 'readwrite');
      const results = writing.objectStore('results');
      const write = async (): Promise<void> => {
        for (const { record, ...entry } of entries) {
          const { id, finishedAt } = entry.result;
          // Another tab may have stored an ending that outranks this one.
          if (replaces(entry, await results.get(id))) await results.put(entry, id);
          if (record) await writing.objectStore('records').put(record, [id, finishedAt]);
        }
        if (cursor !== undefined) await writing.objectStore('sync').put(cursor, 'cursor');
      };
      await Promise.all([write(), writing.done]);
      return true;
    });
    return stored ?? false;
  }

  record({ id, finishedAt }: Result): Promise<GameRecord | null> {
    return this.#database.using(async (db) => recordSchema.parse(await db.get('records', [id, finishedAt])));
  }

  erase(): Promise<void> {
    return this.#database.erase();
  }
}
