import type { ListedPack } from '../../shared/protocol/packs.ts';
import type { Pack } from '../../shared/riddler/pack.ts';
import { allLevelsOf, excerpt, type PackSelection } from '../../shared/riddler/selection.ts';
import type { Database } from '../db/tables.ts';
import { type Revision, revisionOf } from './revisions.ts';
import { listingOf, listOwnPacks, readOwnPack } from './store.ts';

/** The revision holds only the levels selected. */
export type Selected = { selection: PackSelection; revision: Revision };

/** A level left out stands for that end of the pack. */
export type Wanted = Pick<PackSelection, 'pack'> & Partial<PackSelection>;

/** The packs that someone may play: the built-in ones, and their account's own. `db` may be a transaction. */
export interface Shelf {
  list(db: Database, accountId: string | null): Promise<ListedPack[]>;
  read(db: Database, accountId: string | null, id: string): Promise<Revision | null>;
  select(db: Database, accountId: string | null, wanted: Wanted): Promise<Selected | 'no-such-pack' | 'no-such-levels'>;
}

export function shelfOf(builtIn: ReadonlyMap<string, Pack>): Shelf {
  const listed = [...builtIn].map(([id, pack]) => ({ id, ...listingOf(pack), own: false }));
  const revisions = new Map([...builtIn].map(([id, pack]) => [id, revisionOf(pack)]));
  const read: Shelf['read'] = async (db, accountId, id) =>
    revisions.get(id) ?? (accountId ? readOwnPack(db, { account_id: accountId, id }) : null);

  return {
    list: async (db, accountId) => [...(accountId ? await listOwnPacks(db, accountId) : []), ...listed],
    read,
    async select(db, accountId, wanted) {
      const whole = await read(db, accountId, wanted.pack);
      if (!whole) return 'no-such-pack';
      const selection = { ...allLevelsOf(wanted.pack, whole.pack.levels), ...wanted };
      const played = excerpt(whole.pack, selection);
      if (!played) return 'no-such-levels';
      return { selection, revision: played.levels.length === whole.pack.levels.length ? whole : revisionOf(played) };
    },
  };
}
