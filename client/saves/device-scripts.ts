// The games that one player has written. They are in localStorage, whose writes are done by the time they return.
import { batch, type ReadonlySignal, untracked } from '@preact/signals';
import * as z from 'zod';
import { bothOf, editedBy } from '../../shared/saves/edits.ts';
import {
  isScript,
  type Script,
  type ScriptSlot,
  scriptSlotSchema,
  whichScriptToKeep,
} from '../../shared/saves/script.ts';
import { deviceId, newId } from './ids.ts';
import { StoredSet, type SyncSite } from './stored-set.ts';

const keptSchema = z.object({ format: z.literal(1), slot: scriptSlotSchema, synced: z.boolean() });

export interface ScriptEdit extends Pick<Script, 'id' | 'source' | 'game'> {
  /** The text that this one was made from. By default, the last that this page put, or else the first that it found. */
  from?: string;
}

export class DeviceScripts {
  /** True while some script lives only in this page, because storage is full or blocked. */
  readonly atRisk: ReadonlySignal<boolean>;
  readonly #kept: StoredSet<z.infer<typeof keptSchema>>;
  readonly #inHand = new Map<string, string>();

  constructor(
    owner: string,
    private readonly site: SyncSite & { removed(id: string): void },
    life: AbortSignal,
  ) {
    this.#kept = new StoredSet(`script:${owner}:`, keptSchema, life);
    this.atRisk = this.#kept.atRisk;
  }

  /** The latest first. */
  list(): Script[] {
    return this.#kept.all.value
      .flatMap(({ slot }) => (isScript(slot) ? [slot] : []))
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  find(id: string): Script | undefined {
    const script = this.list().find((each) => each.id === id);
    if (script && !this.#inHand.has(id)) this.#inHand.set(id, script.source);
    return script;
  }

  /**
   * A `game` of null leaves what the script last said of itself. If another tab or device has changed the text since
   * `from`, that version is kept too, as a script of its own.
   */
  put({ id, source, game, from = this.#inHand.get(id) }: ScriptEdit): void {
    const held = this.#held(id);
    const before = isScript(held) ? held : undefined;
    const sameText = before?.source === source;
    const overtaken = before && !sameText && from !== undefined && from !== before.source;
    this.#inHand.set(id, source);
    if (overtaken && source === from) return;
    if (sameText && (!game || JSON.stringify(game) === JSON.stringify(before.game))) return;
    batch(() => {
      if (overtaken) this.#keepAside(before);
      const edits = editedBy(deviceId(), held?.edits);
      const savedAt = sameText ? before.savedAt : Date.now();
      this.#edit({ format: 1, id, edits, savedAt, source, game: game ?? before?.game ?? null });
    });
  }

  /** Its games in progress go with it. Its finished ones stay in the statistics. */
  remove(id: string): void {
    const held = this.#held(id);
    if (!this.site.syncs) this.#kept.drop(id);
    else if (isScript(held)) this.#edit({ format: 1, id, edits: editedBy(deviceId(), held.edits), source: null });
    this.site.removed(id);
  }

  /** Takes over a script that was another player's. */
  adopt(script: Script): void {
    this.#edit(script);
  }

  unsent(): ScriptSlot[] {
    return this.#kept.readAll().flatMap(({ slot, synced }) => (synced ? [] : [slot]));
  }

  /** Takes in the server's copy. Word of a deletion is kept, so that a later edit is known to come after it. */
  receive(theirs: ScriptSlot): void {
    const mine = this.#held(theirs.id);
    const keep = whichScriptToKeep(mine, theirs);
    if (keep === 'theirs') this.#kept.write(theirs.id, { format: 1, slot: theirs, synced: true });
    if (keep !== 'both' || !mine) return;
    // This device's keeps the id, since an editor may have it open.
    if (isScript(theirs)) this.#keepAside(theirs);
    this.#edit({ ...mine, edits: editedBy(deviceId(), bothOf(mine.edits, theirs.edits)) });
  }

  erase(): void {
    this.#kept.erase();
  }

  #held(id: string): ScriptSlot | undefined {
    return untracked(() => this.#kept.read(id)?.slot);
  }

  #keepAside(script: Script): void {
    const others = untracked(() => this.#kept.readAll()).filter(({ slot }) => slot.id !== script.id);
    if (others.some(({ slot }) => slot.source === script.source)) return;
    this.#edit({ ...script, id: newId(), edits: editedBy(deviceId()) });
  }

  #edit(slot: ScriptSlot): void {
    this.#kept.write(slot.id, { format: 1, slot, synced: false });
    this.site.edited();
  }
}
