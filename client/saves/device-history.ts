// One player's finished attempts: all results in memory, and their records in the archive.
import { computed, signal } from '@preact/signals';
import * as z from 'zod';
import { type Result, resultSchema } from '../../shared/saves/result.ts';
import { type GameRecord, recordSchema } from '../../shared/solitaire/engine/record.ts';
import { readStored, storedKeys, writeStored } from '../app/storage.ts';
import { Archive, type Entry, replaces } from './archive.ts';

const endingSchema = z.object({ format: z.literal(1), result: resultSchema, record: recordSchema });
export type Ending = Omit<z.infer<typeof endingSchema>, 'format'>;

/** What one tab tells the others. */
type News = readonly Entry[] | 'erased';

export class DeviceHistory {
  readonly results = computed(() => this.#entries().map((entry) => entry.result));
  /** The results that the server has not confirmed. */
  readonly unsent = computed(() => this.#entries().flatMap(({ result, synced }) => (synced ? [] : [result])));
  readonly loaded = signal(false);
  /** True once a finished game could be stored nowhere. */
  readonly atRisk = signal(false);
  readonly ready: Promise<void>;
  /** How far this page has read the server's changes. */
  cursor = 0;

  readonly #byId = new Map<string, Entry>();
  readonly #changes = signal(0);
  /** Endings that the archive has not taken yet. */
  readonly #unarchived = new Map<string, Ending>();
  readonly #archive: Archive;
  readonly #journal: string;
  readonly #tabs: BroadcastChannel;
  /** Something from the server was not stored, so the next visit must not skip past it. */
  #gap = false;

  constructor(
    owner: string,
    private readonly life: AbortSignal,
  ) {
    this.#archive = new Archive(owner);
    this.#journal = `finished:${owner}:`;
    this.#tabs = new BroadcastChannel(`neko:history:${owner}`);
    this.#tabs.onmessage = ({ data }: MessageEvent<News>) => this.#learn(data);
    life.addEventListener('abort', () => this.#tabs.close());
    this.ready = this.#load();
  }

  /** IndexedDB writes later, and the tab may be gone by then. So the ending waits in localStorage until it has. */
  finish(ending: Ending): void {
    const { result } = ending;
    if (!replaces({ result, synced: false }, this.#byId.get(result.id))) return;
    const noted = writeStored(this.#journalKey(result), { format: 1, ...ending });
    void this.add([ending]).then((archived) => {
      if (!noted && !archived) this.atRisk.value = true;
    });
  }

  /** Counts these endings at once, and resolves to whether the archive took them. */
  async add(endings: readonly Ending[]): Promise<boolean> {
    for (const ending of endings) this.#unarchived.set(this.#journalKey(ending.result), ending);
    this.#announce(endings.map(({ result }) => ({ result, synced: false })));
    if (!(await this.#archive.store(endings.map(({ result, record }) => ({ result, record, synced: false })))))
      return false;
    for (const { result } of endings) {
      writeStored(this.#journalKey(result), null);
      this.#unarchived.delete(this.#journalKey(result));
    }
    return true;
  }

  /** Takes in a page of the server's changes. `savesStored` says whether the rest of that page is safe. */
  async receive(results: readonly Result[], cursor: number, savesStored: boolean): Promise<void> {
    if (results.length === 0 && cursor === this.cursor) return;
    const entries = results.map((result) => ({ result, synced: true }));
    this.cursor = cursor;
    this.#announce(entries);
    this.#gap ||= !savesStored;
    if (!(await this.#archive.store(entries, this.#gap ? undefined : cursor))) this.#gap = true;
    for (const result of results) writeStored(this.#journalKey(result), null);
  }

  /** Null if the game was played on another device. */
  async record(result: Result): Promise<GameRecord | null> {
    const key = this.#journalKey(result);
    return (this.#unarchived.get(key) ?? readStored(key, endingSchema))?.record ?? this.#archive.record(result);
  }

  async erase(): Promise<void> {
    for (const key of storedKeys(this.#journal)) writeStored(key, null);
    this.#unarchived.clear();
    this.#announce('erased');
    await this.#archive.erase();
  }

  async #load(): Promise<void> {
    const left = storedKeys(this.#journal).flatMap((key) => readStored(key, endingSchema) ?? []);
    const { entries = [], cursor = 0 } = (await this.#archive.load()) ?? {};
    this.cursor = cursor;
    this.#learn(entries);
    if (left.length > 0 && !this.life.aborted) await this.add(left);
    this.loaded.value = true;
  }

  #journalKey({ id, finishedAt }: Result): string {
    return `${this.#journal}${id}:${finishedAt}`;
  }

  #entries(): Entry[] {
    void this.#changes.value;
    return [...this.#byId.values()];
  }

  #announce(news: News): void {
    this.#learn(news);
    if (!this.life.aborted) this.#tabs.postMessage(news);
  }

  #learn(news: News): void {
    if (news === 'erased') this.#byId.clear();
    else
      for (const entry of news)
        if (replaces(entry, this.#byId.get(entry.result.id))) this.#byId.set(entry.result.id, entry);
    this.#changes.value = this.#changes.peek() + 1;
  }
}
