import { computed, signal } from '@preact/signals';
import type * as z from 'zod';
import { readStored, storedKeys, watchStoredKeys, writeStored } from '../app/storage.ts';

export interface SyncSite {
  /** Whether a server must be told when something is cleared away. */
  readonly syncs: boolean;
  edited(): void;
}

/**
 * Values in localStorage, each under a key of its own, so that tabs never write from a stale copy. What the browser
 * will not store lives on in memory. What cannot be read is left where it is, for a version that can.
 */
export class StoredSet<Value extends { format: number }> {
  /** True while some value lives only in this page, because storage is full or blocked. */
  readonly atRisk = signal(false);
  /** For showing. A write makes only that one value be read again. */
  readonly all = computed(() =>
    this.#ids().flatMap((id) => {
      if (!this.#shown.has(id)) this.#shown.set(id, this.read(id));
      return this.#shown.get(id) ?? [];
    }),
  );
  readonly #unstored = new Map<string, Value>();
  readonly #shown = new Map<string, Value | null>();
  readonly #changes = signal(0);

  constructor(
    private readonly prefix: string,
    private readonly schema: z.ZodType<Value>,
    life: AbortSignal,
  ) {
    watchStoredKeys(prefix, () => this.#changed(...this.#shown.keys()), life);
  }

  /** Straight from storage, and reactive. */
  read(id: string): Value | null {
    void this.#changes.value;
    return this.#unstored.get(id) ?? readStored(this.prefix + id, this.schema);
  }

  readAll(): Value[] {
    return this.#ids().flatMap((id) => this.read(id) ?? []);
  }

  write(id: string, value: Value): void {
    if (writeStored(this.prefix + id, value)) this.#unstored.delete(id);
    else this.#unstored.set(id, value);
    this.#changed(id);
  }

  drop(id: string): void {
    writeStored(this.prefix + id, null);
    this.#unstored.delete(id);
    // That may have made room.
    for (const [waiting, value] of this.#unstored) this.write(waiting, value);
    this.#changed(id);
  }

  erase(): void {
    const ids = this.#ids();
    this.#unstored.clear();
    for (const id of ids) this.drop(id);
  }

  #ids(): string[] {
    void this.#changes.value;
    const stored = storedKeys(this.prefix).map((key) => key.slice(this.prefix.length));
    return [...new Set([...stored, ...this.#unstored.keys()])];
  }

  #changed(...ids: string[]): void {
    for (const id of ids) this.#shown.delete(id);
    this.atRisk.value = this.#unstored.size > 0;
    this.#changes.value = this.#changes.peek() + 1;
  }
}
