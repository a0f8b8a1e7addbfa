// One player's games in progress. They are in localStorage, whose writes are done by the time they return.
import type { ReadonlySignal } from '@preact/signals';
import * as z from 'zod';
import { editedBy } from '../../shared/saves/edits.ts';
import { type Save, type Slot, slotSchema, whichToKeep } from '../../shared/saves/save.ts';
import { deviceId, newId } from './ids.ts';
import { StoredSet, type SyncSite } from './stored-set.ts';

const keptSchema = z.object({ format: z.literal(1), slot: slotSchema, synced: z.boolean() });
type Kept = z.infer<typeof keptSchema>;

export type SaveContent = Omit<Save, 'format' | 'edits' | 'savedAt'>;

export class DeviceSaves {
  /** True while some save lives only in this page, because storage is full or blocked. */
  readonly atRisk: ReadonlySignal<boolean>;
  readonly #kept: StoredSet<Kept>;

  constructor(
    owner: string,
    private readonly site: SyncSite,
    life: AbortSignal,
  ) {
    this.#kept = new StoredSet(`save:${owner}:`, keptSchema, life);
    this.atRisk = this.#kept.atRisk;
  }

  /** The latest first. One that cannot be read is left where it is, for a version that can. */
  list(): Save[] {
    return this.#kept.all.value
      .flatMap(({ slot }) => (slot.record ? [slot] : []))
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  find(id: string): Save | undefined {
    const slot = this.#kept.read(id)?.slot;
    return slot?.record ? slot : undefined;
  }

  put(content: SaveContent): void {
    const edits = editedBy(deviceId(), this.#kept.read(content.id)?.slot.edits);
    this.#edit({ format: 1, ...content, edits, savedAt: Date.now() });
  }

  /** Thinking is not an edit, so a table left open on one device never diverges from play on another. */
  keepTime(save: Save, elapsedMs: number): void {
    if (elapsedMs > save.record.elapsedMs) this.#edit({ ...save, record: { ...save.record, elapsedMs } });
  }

  remove({ id, edits }: Save): void {
    if (this.site.syncs) this.#edit({ format: 1, id, edits: editedBy(deviceId(), edits), record: null });
    else this.#kept.drop(id);
  }

  /** Takes over a save that was another player's. */
  adopt(save: Save): void {
    this.#edit(save);
  }

  unsent(): Slot[] {
    return this.#kept.readAll().flatMap(({ slot, synced }) => (synced ? [] : [slot]));
  }

  /** Takes in the server's copy of a save. */
  receive(theirs: Slot): void {
    const mine = this.#kept.read(theirs.id)?.slot;
    const keep = whichToKeep(mine, theirs);
    if (keep === 'mine') return;
    if (keep === 'both' && mine) this.#edit({ ...mine, id: newId() });
    if (theirs.record) this.#kept.write(theirs.id, { format: 1, slot: theirs, synced: true });
    else if (mine) this.#kept.drop(theirs.id);
  }

  erase(): void {
    this.#kept.erase();
  }

  #edit(slot: Slot): void {
    this.#kept.write(slot.id, { format: 1, slot, synced: false });
    this.site.edited();
  }
}
