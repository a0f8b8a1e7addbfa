import { addressOf } from './address.ts';
import type { Handoff } from './handoff.ts';

export interface Link {
  href: string;
  onClick(event: MouseEvent): void;
}

/** A real link, so that it can be copied or opened in a new tab. A plain click calls `follow`, and stays in the page. */
export function pageLink(to: Handoff, follow: () => void): Link {
  return {
    href: addressOf(to) ?? '',
    onClick(event) {
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      follow();
    },
  };
}
