import { signal } from '@preact/signals';
import type { Update } from '../../../shared/solitaire/engine/dealer.ts';
import { newAttemptId, putSave, removeSave } from '../../saves/device-saves.ts';
import type { Stage } from '../../stage/stage.ts';
import { PlayClock } from './play-clock.ts';

/** The attempt being played: its clock, and its save, which is written after every change. */
export class Attempt {
  readonly clock: PlayClock;
  readonly unsaved = signal(false);
  #id = '';
  #update?: Update;
  /** Time has passed since the last write. A tab that only looked at a game must not write over another's moves. */
  #ticking = false;

  constructor(stage: Stage) {
    this.clock = new PlayClock(stage);
    const keepTime = (): void => {
      if (this.#ticking) this.#write();
      this.#ticking = false;
    };
    document.addEventListener('visibilitychange', keepTime, { signal: stage.signal });
    addEventListener('pagehide', keepTime, { signal: stage.signal });
    stage.signal.addEventListener('abort', keepTime);
  }

  /** Takes up a saved attempt, or starts a new one. Whichever was being played is given up. */
  begin(update: Update, id = newAttemptId()): void {
    if (this.#id) removeSave(this.#id);
    this.#id = id;
    this.#update = update;
    this.#ticking = false;
    this.clock.reset(update.record.elapsedMs);
  }

  played(update: Update): void {
    this.#update = update;
    this.#ticking = !update.won;
    this.clock.setUnderWay(!update.won);
    this.#write();
  }

  #write(): void {
    if (!this.#update) return;
    const { record, won } = this.#update;
    const timed = { ...record, elapsedMs: this.clock.elapsedMs };
    this.unsaved.value = !putSave({ format: 1, id: this.#id, savedAt: Date.now(), won, record: timed });
  }
}
