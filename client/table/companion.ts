import { signal } from '@preact/signals';
import type { Update } from '../../shared/solitaire/engine/dealer.ts';
import type { Mood } from '../art/cat.ts';
import type { Stage } from '../stage/stage.ts';
import { text } from '../text/index.ts';

const PLEASED_MS = 1400;
const LEAST_READING_MS = 2600;

const cardsHome = ({ now }: Update): number =>
  now.piles.reduce((sum, pile) => sum + (pile.role === 'foundation' ? pile.cards.length : 0), 0);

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
    this.#restAfter(LEAST_READING_MS + text().common.letterMs * words.length);
  }

  /** Takes an interest in a turn. */
  watch(update: Update, before: Update): void {
    if (update.canFinish && !before.canFinish && update.record.redo.length === 0)
      this.say(text().table.canFinish, 'pleased');
    else this.feel(cardsHome(update) > cardsHome(before) ? 'pleased' : 'idle');
  }

  #restAfter(ms: number): void {
    this.#cancelRest = this.stage.after(ms, () => this.feel('idle'));
  }
}
