import { signal } from '@preact/signals';
import type { Stage } from '../stage/stage.ts';

/** Time for the last move to be seen, before the search for another. */
const LOOK_AFTER_MS = 600;

/** Whether the position on the table has no useful move left. It looks only once the cards have stopped. */
export class StuckWatch {
  readonly stuck = signal(false);
  #position = new AbortController();
  #cancelLook?: () => void;

  constructor(
    private readonly stage: Stage,
    private readonly view: { readonly playing: boolean },
  ) {
    stage.signal.addEventListener('abort', () => this.#position.abort());
  }

  /** Forgets the last position. `isStuck` is asked of the new one, with a signal that tells when that too has gone. */
  watch(isStuck: (signal: AbortSignal) => Promise<boolean>): void {
    this.stuck.value = false;
    this.#cancelLook?.();
    this.#position.abort();
    this.#position = new AbortController();
    const { signal: position } = this.#position;
    const look = async (): Promise<void> => {
      const stuck = await isStuck(position);
      if (!position.aborted) this.stuck.value = stuck;
    };
    const lookLater = (): void => {
      this.#cancelLook = this.stage.after(LOOK_AFTER_MS, () => (this.view.playing ? lookLater() : void look()));
    };
    lookLater();
  }
}
