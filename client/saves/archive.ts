// One player's finished games in IndexedDB, which has room for years of them. Nothing here throws.
import { type DBSchema, deleteDB, type IDBPDatabase, openDB } from 'idb';
import * as z from 'zod';
import { outranks, type Result, resultSchema } from '../../shared/saves/result.ts';
import { type GameRecord, recordSchema } from '../../shared/solitaire/engine/record.ts';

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
  readonly #name: string;
  #opening?: Promise<IDBPDatabase<Stores>>;

  constructor(owner: string) {
    this.#name = `neko:history:${owner}`;
  }

  /** Entries that cannot be read are left where they are. */
  async load(): Promise<{ entries: Entry[]; cursor: number } | null> {
    return this.#using(async (db) => {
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
    const stored = await this.#using(async (db) => {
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
    return this.#using(async (db) => recordSchema.parse(await db.get('records', [id, finishedAt])));
  }

  async erase(): Promise<void> {
    try {
      await deleteDB(this.#name);
    } catch {
      // Storage is blocked, so there is nothing to erase.
    }
  }

  async #using<Value>(work: (db: IDBPDatabase<Stores>) => Promise<Value>): Promise<Value | null> {
    try {
      this.#opening ??= this.#open();
      return await work(await this.#opening);
    } catch {
      return null;
    }
  }

  #open(): Promise<IDBPDatabase<Stores>> {
    const forget = (): void => {
      this.#opening = undefined;
    };
    return openDB<Stores>(this.#name, 1, {
      upgrade(db) {
        for (const store of ['results', 'records', 'sync'] as const) db.createObjectStore(store);
      },
      // Some tab wants to erase or upgrade the database, and waits for every other to let go.
      blocking(_from, _to, { target }) {
        if (target instanceof IDBDatabase) target.close();
        forget();
      },
      terminated: forget,
    });
  }
}
