import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { boundsOf, overlap } from './hit.ts';
import type { Layout } from './layout.ts';
import { isStop } from './twin-focus.ts';
import './raised.css';

/** Raises a message over the figures if it hides less of the cards there. It is placed again when `content` changes. */
export function useKeepOffCards(element: RefObject<HTMLElement | null>, layout: Layout | null, content: unknown): void {
  useLayoutEffect(() => {
    const message = element.current;
    if (!message || !layout) return;
    const piles = layout.piles.filter(isStop).map(boundsOf);
    const hiddenWhen = (raised: boolean): number => {
      message.classList.toggle('table-raised', raised);
      const box = message.getBoundingClientRect();
      return piles.reduce((sum, pile) => sum + overlap(pile, box) * pile.width * pile.height, 0);
    };
    const atHome = hiddenWhen(false);
    if (atHome > 0) message.classList.toggle('table-raised', hiddenWhen(true) < atHome);
  }, [element, layout, content]);
}
