import { effect, type Signal, signal, untracked } from '@preact/signals';
import type { Script, ScriptGame } from '../../../shared/saves/script.ts';
import type { DeviceScripts } from '../../saves/device-scripts.ts';

const PAUSE_MS = 300;
/** Typing that never pauses is saved this often. */
const LONGEST_WAIT_MS = 3000;

export interface DraftSite {
  /** The script has been deleted, here or elsewhere, and nothing typed is waiting to be saved. */
  gone(): void;
}

/** The script in the editor. It is saved at each pause in typing, and whenever the page might go. */
export class Draft {
  readonly id: string;
  readonly source: Signal<string>;
  /** The text as the locker last had it from here. */
  readonly saved: Signal<string>;
  readonly #life = new AbortController();
  #timer?: number;
  #dueBy = Infinity;

  constructor(
    { id, source }: Script,
    private readonly scripts: DeviceScripts,
    site: DraftSite,
  ) {
    this.id = id;
    this.source = signal(source);
    this.saved = signal(source);
    const life = { signal: this.#life.signal };
    document.addEventListener('visibilitychange', () => this.save(), life);
    addEventListener('pagehide', () => this.save(), life);
    addEventListener(
      'beforeunload',
      (event) => {
        this.save();
        if (scripts.atRisk.peek()) event.preventDefault();
      },
      life,
    );
    const stop = effect(() => {
      const held = scripts.find(id);
      untracked(() => {
        if (this.unsaved) return;
        if (!held) return site.gone();
        this.source.value = held.source;
        this.saved.value = held.source;
      });
    });
    life.signal.addEventListener('abort', stop);
  }

  get unsaved(): boolean {
    return this.source.value !== this.saved.value;
  }

  edit(source: string): void {
    this.source.value = source;
    this.#dueBy = Math.min(this.#dueBy, performance.now() + LONGEST_WAIT_MS);
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.save(), Math.min(PAUSE_MS, this.#dueBy - performance.now()));
  }

  /** `game` is what the script has just said of itself, for the Menu. */
  save(game: ScriptGame | null = null): void {
    clearTimeout(this.#timer);
    this.#dueBy = Infinity;
    if (!this.unsaved && !game) return;
    const source = this.source.value;
    this.scripts.put({ id: this.id, source, game, from: this.saved.value });
    this.saved.value = source;
  }

  close(): void {
    this.#life.abort();
    this.save();
  }
}
