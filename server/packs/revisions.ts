// A room plays a stored revision of its pack, so no edit or upgrade can change its riddles under it.
import { createHash } from 'node:crypto';
import type { Pack } from '../../shared/riddler/pack.ts';
import type { Database } from '../db/tables.ts';

const PACKS_KEPT_PARSED = 32;

export type Revision = { id: string; pack: Pack; content: string };

export function revisionOf(pack: Pack): Revision {
  const content = JSON.stringify(pack);
  return { id: createHash('sha256').update(content).digest('base64url'), pack, content };
}

/** Stored content was checked on its way in. Checking a large pack again would hold up every room. */
export function packIn(content: string): Pack {
  const pack: Pack = JSON.parse(content);
  if (pack.format !== 1) throw new Error(`A pack is stored in an unknown format, ${pack.format}.`);
  return pack;
}

export async function storeRevision(db: Database, { id, content }: Revision): Promise<void> {
  await db
    .insertInto('pack_revisions')
    .values({ id, content })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .execute();
}

export type ReadRevision = (db: Database, id: string) => Promise<Pack>;

/** Remembers the packs used last. A revision never changes, so none can go stale. */
export function revisionReader(): ReadRevision {
  const recent = new Map<string, Pack>();
  return async (db, id) => {
    const pack = recent.get(id) ?? (await loadRevision(db, id));
    recent.delete(id);
    recent.set(id, pack);
    const [oldest = id] = recent.keys();
    if (recent.size > PACKS_KEPT_PARSED) recent.delete(oldest);
    return pack;
  };
}

async function loadRevision(db: Database, id: string): Promise<Pack> {
  const row = await db.selectFrom('pack_revisions').select('content').where('id', '=', id).executeTakeFirstOrThrow();
  return packIn(row.content);
}
