import type { RoomView } from '../../shared/riddler/view.ts';
import { text } from '../text/index.ts';

/** `lang` is left out for the top rank, which the catalogue names. */
export type Rank = { name: string; lang?: string };

/** The rank after so many promotions. Passing every level leads one past the pack's own ladder. */
export function rankAfter(promotions: number, { ladder, lang }: RoomView['pack']): Rank {
  const name = ladder[promotions];
  return name === undefined ? { name: text().room.topRank } : { name, lang };
}

/** Such a name, as a spreadsheet's levels often have, adds nothing beside the level's number. */
export const isOnlyANumber = (name: string): boolean => /^(level|レベル)? ?\d+$/i.test(name.normalize('NFKC'));
