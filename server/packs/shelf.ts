import type { ListedPack } from '../../shared/protocol/packs.ts';
import type { Pack } from '../../shared/riddler/pack.ts';
import { allLevelsOf, type PackSelection } from '../../shared/riddler/selection.ts';
import type { Database } from '../db/tables.ts';
import { type PlayedRevision, type RecentPacks, revisionOf } from './revisions.ts';
import { listingOf, listOwnPacks, ownRevisionId, readOwnPack } from './store.ts';

/** The revision is of the whole pack, whichever levels are selected. */
export type Selected = { selection: PackSelection; chooser: string | null; revision: PlayedRevision };

/** A level left out stands for that end of the pack. */
type Wanted = Pick<PackSelection, 'pack'> & Partial<PackSelection>;

/** The packs that someone may play: the built-in ones, and their account's own. `db` may be a transaction. */
export interface Shelf {
  list(db: Database, accountId: string | null): Promise<ListedPack[]>;
  read(db: Database, accountId: string | null, id: string): Promise<PlayedRevision | null>;
  select(db: Database, accountId: string | null, wanted: Wanted): Promise<Selected | 'no-such-pack' | 'no-such-levels'>;
}

/** Given the rooms' `recent`, it does not read again a pack that they have to hand. */
export function shelfOf(builtIn: ReadonlyMap<string, Pack>, recent?: RecentPacks): Shelf {
  const listed = [...builtIn].map(([id, pack]) => ({ id, ...listingOf(pack), own: false }));
  const revisions = new Map([...builtIn].map(([id, pack]) => [id, revisionOf(pack)]));

  async function readOwn(db: Database, account_id: string, id: string) {
    const latest = await ownRevisionId(db, { account_id, id });
    if (latest === null) return null;
    const revision = recent?.get(latest) ?? (await readOwnPack(db, { account_id, id }));
    if (revision) recent?.keep(revision);
    return revision;
  }
  const read: Shelf['read'] = async (db, accountId, id) =>
    revisions.get(id) ?? (accountId ? readOwn(db, accountId, id) : null);

  return {
    list: async (db, accountId) => [...(accountId ? await listOwnPacks(db, accountId) : []), ...listed],
    read,
    async select(db, accountId, wanted) {
      const revision = await read(db, accountId, wanted.pack);
      if (!revision) return 'no-such-pack';
      const { levels } = revision.pack;
      const selection = { ...allLevelsOf(wanted.pack, levels), ...wanted };
      const { firstLevel, lastLevel } = selection;
      if (firstLevel > lastLevel || lastLevel > levels.length) return 'no-such-levels';
      return { selection, chooser: accountId, revision };
    },
  };
}
