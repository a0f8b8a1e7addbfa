import { addressOf } from '../../app/address.ts';
import type { Save } from '../../saves/device-saves.ts';
import type { MenuSite, Outing } from './site.ts';

export interface Link {
  href: string;
  onClick(event: MouseEvent): void;
}

/** A real link, so that it can be copied or opened in a new tab. A plain click stays in the page. */
export function linkTo(outing: Outing, site: MenuSite): Link {
  return {
    href: addressOf(outing) ?? '',
    onClick(event) {
      if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      site.outingChosen(outing);
    },
  };
}

export const tableFor = (game: string): Outing => ({ scene: 'table', caller: { scene: 'menu' }, game });

/** The deal and options are for the link's address, which has no room for the attempt. */
export function tableWith({ id, record }: Save): Outing {
  const options = Object.entries(record.options ?? {}).map(([name, value]) => [name, String(value)]);
  return {
    scene: 'table',
    caller: { scene: 'menu' },
    game: record.game,
    deal: record.deal?.toString(),
    options: Object.fromEntries(options),
    attempt: id,
  };
}
