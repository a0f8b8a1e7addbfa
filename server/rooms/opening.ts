import { randomInt } from 'node:crypto';
import { type Reply, refuse } from '../../shared/protocol/reply.ts';
import { drawCode } from '../../shared/riddler/code.ts';
import type { Join } from '../../shared/riddler/room/commands.ts';
import { reduce } from '../../shared/riddler/room/reducer.ts';
import { refusalOf } from '../../shared/riddler/room/refusals.ts';
import { newRoom } from '../../shared/riddler/room/state.ts';
import { excerpt } from '../../shared/riddler/selection.ts';
import type { RoomSettings } from '../../shared/riddler/settings.ts';
import type { Database } from '../db/tables.ts';
import { storeRevision } from '../packs/revisions.ts';
import type { Selected } from '../packs/shelf.ts';
import { countUnfinished, insertRoom } from './store.ts';

export const MAX_UNFINISHED_ROOMS = { perHost: 100, inAll: 20_000 };

const randomSeed = () => randomInt(2 ** 32);

type Opening = Selected & { host: Join; settings: RoomSettings };

/** Stores a new lobby with its host seated. */
export function openRoom(db: Database, { host, selection, chooser, revision, settings }: Opening, now: number) {
  const openedBy = host.owner.account ? `account:${host.owner.account}` : `guest:${host.owner.guest}`;
  return db.transaction().execute(async (trx): Promise<Reply<{ code: string }>> => {
    if ((await countUnfinished(trx, openedBy)) >= MAX_UNFINISHED_ROOMS.perHost) return refuse('too-many-rooms');
    if ((await countUnfinished(trx)) >= MAX_UNFINISHED_ROOMS.inAll) return refuse('too-many-rooms');
    for (;;) {
      const code = drawCode(() => randomSeed() / 2 ** 32);
      const empty = {
        ...newRoom(code, excerpt(revision.pack, selection), settings, randomSeed(), now),
        selection,
        chooser,
      };
      const refused = refusalOf(empty, host);
      if (refused) return refuse(refused);
      await storeRevision(trx, revision);
      if (await insertRoom(trx, reduce(empty, host, now), revision.id, openedBy)) return { ok: true, code };
    }
  });
}
