// One account's unsaved packs in IndexedDB, since one alone may outgrow localStorage. Nothing here throws.
import { type DBSchema, deleteDB, type IDBPDatabase, openDB } from 'idb';
import type { Draft } from './draft.ts';

const FORMAT = 1;

/** `base` is the stored pack that the draft began from. A new pack has none. */
export interface Unsaved {
  id: string;
  draft: Draft;
  base: { revision: string; draft: Draft } | null;
}

interface Stores extends DBSchema {
  drafts: { key: string; value: Unsaved & { format: number } };
}

export class DraftStore {
  readonly #name: string;
  #db?: IDBPDatabase<Stores>;
  #erased = false;

  constructor(account: string) {
    this.#name = `neko:pack-drafts:${account}`;
  }

  async all(): Promise<Unsaved[]> {
    const stored = await this.#using((db) => db.getAll('drafts'));
    return stored?.filter(({ format }) => format === FORMAT) ?? [];
  }

  async get(id: string): Promise<Unsaved | null> {
    const stored = await this.#using((db) => db.get('drafts', id));
    return stored?.format === FORMAT ? stored : null;
  }

  /** Resolves to whether it was stored. */
  async put(unsaved: Unsaved): Promise<boolean> {
    return (await this.#using((db) => db.put('drafts', { format: FORMAT, ...unsaved }))) !== null;
  }

  async remove(id: string): Promise<void> {
    await this.#using((db) => db.delete('drafts', id));
  }

  /** An editor that is open in another tab does not write its draft back afterwards. */
  async erase(): Promise<void> {
    await this.#using(() => deleteDB(this.#name));
  }

  /** Writes that have begun still finish. */
  close(): void {
    this.#db?.close();
    this.#db = undefined;
  }

  async #using<Value>(work: (db: IDBPDatabase<Stores>) => Promise<Value>): Promise<Value | null> {
    if (this.#erased) return null;
    try {
      this.#db ??= await openDB<Stores>(this.#name, 1, {
        upgrade: (db) => void db.createObjectStore('drafts', { keyPath: 'id' }),
        blocking: (_, wantedVersion) => {
          this.#erased = wantedVersion === null;
          this.close();
        },
        terminated: () => this.close(),
      });
      return await work(this.#db);
    } catch {
      return null;
    }
  }
}
