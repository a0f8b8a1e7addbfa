import { type Signal, signal } from '@preact/signals';
import { createRef } from 'preact';

/** Which games are on the shelves. A search looks through them all, so it is a filter of its own. */
export type Filter =
  | { is: 'search'; query: string }
  | { is: 'favourites' }
  | { is: 'mine' }
  | { is: 'unfinished' }
  | { is: 'family'; family: string };

export const ALL: Filter = { is: 'search', query: '' };

interface Bookmark {
  filter: Filter;
  /** The shelves' place on the screen, which holds even if a banner has come or gone. Null if nothing had scrolled. */
  shelvesTop: number | null;
  focused?: string;
}

/** Outlives the scene, and serves the next visit only. */
let left: Bookmark | undefined;

/** The player's place among the shelves. */
export class Browsing {
  readonly filter: Signal<Filter> = signal(left?.filter ?? ALL);
  readonly shelves = createRef<HTMLElement>();

  leaveBookmark(): void {
    const shelves = this.shelves.current;
    left = {
      filter: this.filter.value,
      shelvesTop: shelves?.closest('.scene')?.scrollTop ? shelves.getBoundingClientRect().top : null,
      focused: document.activeElement?.id,
    };
  }

  /** Call it once the shelves are on the page. */
  returnToBookmark(): void {
    const [bookmark, shelves] = [left, this.shelves.current];
    left = undefined;
    if (!bookmark || !shelves) return;
    const { shelvesTop, focused = '' } = bookmark;
    if (shelvesTop !== null) shelves.closest('.scene')?.scrollBy(0, shelves.getBoundingClientRect().top - shelvesTop);
    document.getElementById(focused)?.focus({ preventScroll: true });
  }
}
