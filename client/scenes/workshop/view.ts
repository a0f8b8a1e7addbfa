import { computed, type Signal, signal } from '@preact/signals';
import type { Kept } from './kept.ts';

export type Part = 'table' | 'console' | 'editor' | 'guide';

/** Too narrow for the table and the panel to stand side by side. */
const NARROW = '(width < 640px), (width < 1000px) and (orientation: portrait)';

/** Which parts of the Workshop are in sight. */
export class View {
  readonly panel: Signal<Kept['panel']>;
  readonly narrow: Signal<boolean>;
  /** Beside the panel the guide lies over the table. In a narrow window, only the console shares the screen. */
  readonly #front = signal<'panel' | 'table' | 'guide'>('panel');

  readonly parts = computed((): readonly Part[] => {
    const [front, panel] = [this.#front.value, this.panel.value];
    if (!this.narrow.value) return [front === 'guide' ? 'guide' : 'table', panel];
    if (front !== 'panel') return [front];
    return panel === 'console' ? ['table', panel] : [panel];
  });

  constructor(panel: Kept['panel'], life: AbortSignal) {
    const query = matchMedia(NARROW);
    this.panel = signal(panel);
    this.narrow = signal(query.matches);
    query.addEventListener(
      'change',
      () => {
        this.narrow.value = query.matches;
      },
      { signal: life },
    );
  }

  shows(part: Part): boolean {
    return this.parts.value.includes(part);
  }

  show(part: Part): void {
    if (part === 'table' || part === 'guide') this.#front.value = part;
    else {
      this.panel.value = part;
      if (this.narrow.value || part === 'console' || this.#front.value === 'table') this.#front.value = 'panel';
    }
  }
}
