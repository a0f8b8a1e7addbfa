import { computed, signal } from '@preact/signals';
import type { Move } from '../../shared/solitaire/engine/move.ts';
import type { Mood } from '../art/cat.ts';
import type { Stage } from '../stage/stage.ts';
import { type Catalogue, pageLanguage } from '../text/index.ts';
import type { CardTable } from './card-table.ts';
import type { Companion } from './companion.ts';

export type Offer = keyof Catalogue['counsel']['offers'];

export interface Remark {
  /** A `waiting` one appears only if the wait is long enough to notice. An `answer` takes the focus. */
  readonly is: 'waiting' | 'aside' | 'answer';
  readonly words: string;
  readonly mood: Mood;
  readonly offers?: Partial<Record<Offer, () => void>>;
  /** The move that it speaks of. */
  readonly move?: Move;
}

/** What the cat is doing for the player, one errand at a time, and what it says of that. A new position ends both. */
export class Remarks {
  readonly current = signal<Remark | null>(null);
  #errand = new AbortController();
  #acting = false;

  constructor(
    stage: Stage,
    private readonly table: CardTable,
    private readonly companion: Companion,
  ) {
    const stop = table.update.subscribe(() => this.#acting || this.dismiss());
    // A remark is in the language that it was made in. A search for a deal must go on.
    const stopListening = computed(pageLanguage).subscribe(
      () => this.current.peek()?.is === 'waiting' || this.dismiss(),
    );
    stage.signal.addEventListener('abort', () => {
      stop();
      stopListening();
      this.#errand.abort();
    });
  }

  /** Ends the last errand. The signal tells when this one is no longer wanted. */
  beginErrand(): AbortSignal {
    this.dismiss();
    return this.#errand.signal;
  }

  dismiss = (): void => {
    this.#errand.abort();
    this.#errand = new AbortController();
    if (!this.current.peek()) return;
    this.current.value = null;
    this.table.point(null);
    this.companion.feel('idle');
  };

  /** `more` is for screen readers only. */
  say(remark: Remark, more = ''): void {
    this.current.value = remark;
    this.companion.feel(remark.mood);
    if (remark.is !== 'waiting') this.table.announcement.value = { words: `${remark.words} ${more}`.trim() };
  }

  /** Changes the position as part of the errand. */
  async act<Result>(change: () => Promise<Result>): Promise<Result> {
    this.#acting = true;
    try {
      return await change();
    } finally {
      this.#acting = false;
      // What the cat would say of a player's move must not hide the errand's own words.
      if (this.current.peek() && this.companion.state.peek().words) this.companion.feel('idle');
    }
  }
}
