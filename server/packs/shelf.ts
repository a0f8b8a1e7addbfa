import type { ListedPack } from '../../shared/protocol/packs.ts';
import type { Pack } from '../../shared/riddler/pack.ts';
import { allLevelsOf, excerpt, type PackSelection } from '../../shared/riddler/selection.ts';
import { type Revision, revisionOf } from './revisions.ts';

/** The packs that a host may choose from, by id. */
export type Shelf = ReadonlyMap<string, Pack>;

/** The revision holds only the levels selected. */
export type Selected = { selection: PackSelection; revision: Revision };

export const listPacks = (shelf: Shelf): ListedPack[] =>
  [...shelf].map(([id, { title, lang, levels }]) => ({ id, title, lang, ladder: levels.map(({ name }) => name) }));

/** A level left out stands for that end of the pack. */
export function selectFrom(
  shelf: Shelf,
  wanted: Pick<PackSelection, 'pack'> & Partial<PackSelection>,
): Selected | 'no-such-pack' | 'no-such-levels' {
  const pack = shelf.get(wanted.pack);
  if (!pack) return 'no-such-pack';
  const selection = { ...allLevelsOf(wanted.pack, pack.levels), ...wanted };
  const played = excerpt(pack, selection);
  return played ? { selection, revision: revisionOf(played) } : 'no-such-levels';
}
