// One player's games in progress. They are in localStorage, whose writes are done by the time they return.
import { computed, signal } from '@preact/signals';
import * as z from 'zod';
import { editedBy, type Save, type Slot, slotSchema, whichToKeep } from '../../shared/saves/save.ts';
import { readStored, storedKeys, watchStoredKeys, writeStored } from '../app/storage.ts';
import { deviceId, newId } from './ids.ts';

const keptSchema = z.object({ format: z.literal(1), slot: slotSchema, synced: z.boolean() });
type Kept = z.infer<typeof keptSchema>;

export type SaveContent = Omit<Save, 'format' | 'edits' | 'savedAt'>;

export interface DeviceSavesSite {
  /** Whether a server must be told when a save is cleared away. */
  readonly syncs: boolean;
  edited(): void;
}

/** Each save has a key of its own and is read afresh, so tabs never write from a stale copy. */
export class DeviceSaves {
  /** True while some save lives only in this page, because storage is full or blocked. */
  readonly atRisk = signal(false);
  readonly #prefix: string;
  readonly #unstored = new Map<string, Kept>();
  readonly #changes = signal(0);
  readonly #all = computed(() => this.#everything().flatMap(({ slot }) => (slot.record ? [slot] : [])));

  constructor(
    owner: string,
    private readonly site: DeviceSavesSite,
    life: AbortSignal,
  ) {
    this.#prefix = `save:${owner}:`;
    watchStoredKeys(this.#prefix, () => this.#changed(), life);
  }

  /** The latest first. One that cannot be read is left where it is, for a version that can. */
  list(): Save[] {
    return [...this.#all.value].sort((a, b) => b.savedAt - a.savedAt);
  }

  find(id: string): Save | undefined {
    void this.#changes.value;
    const slot = this.#read(id)?.slot;
    return slot?.record ? slot : undefined;
  }

  put(content: SaveContent): void {
    const edits = editedBy(deviceId(), this.#read(content.id)?.slot.edits);
    this.#edit({ format: 1, ...content, edits, savedAt: Date.now() });
  }

  /** Thinking is not an edit, so a table left open on one device never diverges from play on another. */
  keepTime(save: Save, elapsedMs: number): void {
    if (elapsedMs > save.record.elapsedMs) this.#edit({ ...save, record: { ...save.record, elapsedMs } });
  }

  remove({ id, edits }: Save): void {
    if (this.site.syncs) this.#edit({ format: 1, id, edits: editedBy(deviceId(), edits), record: null });
    else this.#drop(id);
  }

  /** Takes over a save that was another player's. */
  adopt(save: Save): void {
    this.#edit(save);
  }

  unsent(): Slot[] {
    return this.#everything().flatMap(({ slot, synced }) => (synced ? [] : [slot]));
  }

  /** Takes in the server's copy of a save. */
  receive(theirs: Slot): void {
    const mine = this.#read(theirs.id)?.slot;
    const keep = whichToKeep(mine, theirs);
    if (keep === 'mine') return;
    if (keep === 'both' && mine) this.#edit({ ...mine, id: newId() });
    if (theirs.record) this.#write({ format: 1, slot: theirs, synced: true });
    else if (mine) this.#drop(theirs.id);
  }

  erase(): void {
    for (const id of this.#ids()) this.#drop(id);
  }

  #ids(): Set<string> {
    const stored = storedKeys(this.#prefix).map((key) => key.slice(this.#prefix.length));
    return new Set([...stored, ...this.#unstored.keys()]);
  }

  #everything(): Kept[] {
    void this.#changes.value;
    return [...this.#ids()].flatMap((id) => this.#read(id) ?? []);
  }

  #read(id: string): Kept | null {
    return this.#unstored.get(id) ?? readStored(this.#prefix + id, keptSchema);
  }

  #edit(slot: Slot): void {
    this.#write({ format: 1, slot, synced: false });
    this.site.edited();
  }

  #write(kept: Kept): void {
    const { id } = kept.slot;
    if (writeStored(this.#prefix + id, kept)) this.#unstored.delete(id);
    else this.#unstored.set(id, kept);
    this.#changed();
  }

  #drop(id: string): void {
    writeStored(this.#prefix + id, null);
    this.#unstored.delete(id);
    this.#changed();
  }

  #changed(): void {
    this.atRisk.value = this.#unstored.size > 0;
    this.#changes.value = this.#changes.peek() + 1;
  }
}
