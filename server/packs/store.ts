// Accounts' own packs. Every query names the account, so no id reaches another's pack.
import { type ListedPack, SHELF_LIMITS } from '../../shared/protocol/packs.ts';
import { MEGABYTE } from '../../shared/riddler/import/limits.ts';
import { PACK_LIMITS, type Pack } from '../../shared/riddler/pack.ts';
import type { Database } from '../db/tables.ts';
import { packIn, type Revision, revisionOf } from './revisions.ts';

export const MAX_PACK_BYTES = SHELF_LIMITS.packMegabytes * MEGABYTE;

type Key = { account_id: string; id: string };

export const listingOf = ({ title, lang, levels }: Pack) => ({
  title,
  lang,
  ladder: levels.map(({ name }) => name),
  riddles: levels.reduce((sum, { riddles }) => sum + riddles.length, 0),
});

const columnsOf = ({ id, content }: Revision) => ({ revision: id, content, bytes: Buffer.byteLength(content) });

export async function listOwnPacks(db: Database, accountId: string): Promise<ListedPack[]> {
  const rows = await db
    .selectFrom('packs')
    .select(['id', 'listing'])
    .where('account_id', '=', accountId)
    .orderBy('saved_at', 'desc')
    .execute();
  return rows.map(({ id, listing }) => ({ id, ...JSON.parse(listing), own: true }));
}

export async function readOwnPack(db: Database, key: Key): Promise<Revision | null> {
  const row = await db
    .selectFrom('packs')
    .select(['revision', 'content'])
    .where((is) => is.and(key))
    .executeTakeFirst();
  return row ? { id: row.revision, pack: packIn(row.content), content: row.content } : null;
}

/** Replaces only the revision `base`. A pack that was deleted meanwhile comes back, so that no edit is lost. */
export function saveOwnPack(db: Database, key: Key, revision: Revision, base: string | null, now: number) {
  const row = { ...columnsOf(revision), listing: JSON.stringify(listingOf(revision.pack)), saved_at: now };
  return db.transaction().execute(async (trx) => {
    const shelved = await trx
      .selectFrom('packs')
      .select(['id', 'revision', 'bytes'])
      .where('account_id', '=', key.account_id)
      .execute();
    const stored = shelved.find(({ id }) => id === key.id);
    if (stored?.revision === revision.id) return 'saved';
    if (stored && stored.revision !== base) return 'pack-changed';

    const others = shelved.filter((pack) => pack !== stored);
    const bytes = others.reduce((sum, pack) => sum + pack.bytes, row.bytes);
    if (others.length >= SHELF_LIMITS.packs || bytes > SHELF_LIMITS.megabytes * MEGABYTE) return 'too-many-packs';
    if (stored)
      await trx
        .updateTable('packs')
        .set(row)
        .where((is) => is.and(key))
        .execute();
    else
      await trx
        .insertInto('packs')
        .values({ ...key, ...row })
        .execute();
    return 'saved';
  });
}

export async function deleteOwnPack(db: Database, key: Key): Promise<void> {
  await db
    .deleteFrom('packs')
    .where((is) => is.and(key))
    .execute();
}

/**
 * Adds an accepted answer to a riddle of the account's own pack. Does nothing if there is no such riddle, or it has
 * choices, that answer, or no room for another. Call it inside a transaction, so that no save comes between.
 */
export async function learnAnswer(
  db: Database,
  accountId: string,
  packId: string,
  riddleId: string,
  answer: string,
): Promise<void> {
  const learnt = answer.trim();
  if (learnt === '' || learnt.length > PACK_LIMITS.answer) return;
  const key = { account_id: accountId, id: packId };
  const stored = await readOwnPack(db, key);
  const riddle = stored?.pack.levels.flatMap(({ riddles }) => riddles).find(({ id }) => id === riddleId);
  if (!stored || !riddle || riddle.choices || riddle.answers.length >= PACK_LIMITS.answers) return;
  if (riddle.answers.some((known) => known.toLowerCase() === learnt.toLowerCase())) return;
  riddle.answers.push(learnt);
  const columns = columnsOf(revisionOf(stored.pack));
  if (columns.bytes > MAX_PACK_BYTES) return;
  await db
    .updateTable('packs')
    .set(columns)
    .where((is) => is.and({ ...key, revision: stored.id }))
    .execute();
}
