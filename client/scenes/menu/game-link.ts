import { addressOf } from '../../app/address.ts';
import type { MenuSite } from './site.ts';

/** A real link, so that it can be copied or opened in a new tab. A plain click stays in the page. */
export function gameLink(game: string, site: MenuSite): { href: string; onClick(event: MouseEvent): void } {
  return {
    href: addressOf({ scene: 'table', caller: { scene: 'menu' }, game }) ?? '',
    onClick(event) {
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      site.gameChosen(game);
    },
  };
}
