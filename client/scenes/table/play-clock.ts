import { signal } from '@preact/signals';
import type { Stage } from '../../stage/stage.ts';

/** The time spent on a deal. It runs only while the game is under way and its tab is in sight. */
export class PlayClock {
  readonly seconds = signal(0);
  #bankedMs = 0;
  #since: number | null = null;
  #underWay = false;
  #cancelTick?: () => void;

  constructor(private readonly stage: Stage) {
    document.addEventListener('visibilitychange', () => this.setUnderWay(this.#underWay), { signal: stage.signal });
  }

  get elapsedMs(): number {
    return Math.round(this.#bankedMs + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  /** Stops the clock at this reading. */
  reset(elapsedMs: number): void {
    [this.#bankedMs, this.#since] = [elapsedMs, null];
    this.setUnderWay(false);
  }

  setUnderWay(underWay: boolean): void {
    this.#underWay = underWay;
    this.#bankedMs = this.elapsedMs;
    this.#since = underWay && !document.hidden ? performance.now() : null;
    this.#tick();
  }

  #tick(): void {
    this.#cancelTick?.();
    this.seconds.value = Math.floor(this.elapsedMs / 1000);
    if (this.#since !== null) this.#cancelTick = this.stage.after(1000 - (this.elapsedMs % 1000), () => this.#tick());
  }
}
