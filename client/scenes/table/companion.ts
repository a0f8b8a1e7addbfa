import { signal } from '@preact/signals';
import type { Mood } from '../../art/cat.ts';
import type { Stage } from '../../stage/stage.ts';

const PLEASED_MS = 1400;
const READING_MS = { least: 2600, perLetter: 45 };

/** The cat beside the table: how it feels, and what it is saying. */
export class Companion {
  readonly state = signal<{ mood: Mood; words?: string }>({ mood: 'idle' });
  #cancelRest?: () => void;

  constructor(private readonly stage: Stage) {}

  feel(mood: Mood): void {
    this.#cancelRest?.();
    this.state.value = { mood };
    if (mood === 'pleased') this.#restAfter(PLEASED_MS);
  }

  say(words: string, mood: Mood): void {
    this.#cancelRest?.();
    this.state.value = { mood, words };
    this.#restAfter(READING_MS.least + READING_MS.perLetter * words.length);
  }

  #restAfter(ms: number): void {
    this.#cancelRest = this.stage.after(ms, () => this.feel('idle'));
  }
}
