import { batch, signal } from '@preact/signals';
import type { Draft } from '../../packs/draft.ts';
import { PAGE_SIZE } from '../../packs/paging.ts';

/** Which part of a draft is in view. */
export class Cursor {
  readonly #level = signal(0);
  readonly page = signal(0);
  readonly query = signal('');
  /** The id of the riddle whose form is open. */
  readonly open = signal<string | null>(null);

  /** A level that has been removed gives way to the last. */
  levelIn(draft: Draft): number {
    return Math.min(this.#level.value, draft.levels.length - 1);
  }

  /** Turns to a level, and to the page that holds this riddle of it. */
  show(draft: Draft, level: number, riddle?: string): void {
    const index = draft.levels[level]?.riddles.findIndex(({ id }) => id === riddle) ?? 0;
    batch(() => {
      this.#level.value = level;
      this.query.value = '';
      this.page.value = Math.floor(Math.max(0, index) / PAGE_SIZE);
      this.open.value = riddle ?? null;
    });
  }

  search(query: string): void {
    batch(() => {
      this.query.value = query;
      this.page.value = 0;
      this.open.value = null;
    });
  }
}
