import type { Save } from '../../../shared/saves/save.ts';
import { tableAt } from '../../app/handoff.ts';
import { type Link, pageLink } from '../../app/page-link.ts';
import type { MenuSite, Outing } from './site.ts';

export const linkTo = (outing: Outing, site: MenuSite): Link => pageLink(outing, () => site.outingChosen(outing));

export const tableFor = (game: string): Outing => ({ scene: 'table', caller: { scene: 'menu' }, game });

/** The deal and options are for the link's address, which has no room for the attempt. */
export const tableWith = ({ id, record }: Save): Outing => ({ ...tableAt(record), attempt: id });
