import { sql } from 'kysely';
import { nextDeadline } from '../../shared/riddler/room/deadlines.ts';
import { ROOM_KEPT_DAYS } from '../../shared/riddler/room/durations.ts';
import { ROOM_FORMAT, type Room } from '../../shared/riddler/room/state.ts';
import { DAY } from '../clock.ts';
import { compiledOnce } from '../db/compiled-once.ts';
import type { Database } from '../db/tables.ts';

export const ROOM_KEPT_MS = ROOM_KEPT_DAYS * DAY;

const finishedOf = (room: Room): 0 | 1 => (room.phase.name === 'over' ? 1 : 0);

const columnsOf = (room: Room) => ({
  state: JSON.stringify(room),
  finished: finishedOf(room),
  due_at: nextDeadline(room),
});

/** False if the code is in use. */
export async function insertRoom(
  db: Database,
  room: Room,
  packRevision: string,
  openedBy: string,
  key?: string,
): Promise<boolean> {
  const origin = { code: room.code, pack_revision: packRevision, opened_by: openedBy, opening_key: key ?? null };
  const inserted = await db
    .insertInto('rooms')
    .values({ ...origin, ...columnsOf(room), changed_at: room.wallTime })
    .onConflict((conflict) => conflict.column('code').doNothing())
    .returning('code')
    .execute();
  return inserted.length > 0;
}

const rowOf = (db: Database, code: string) =>
  db.selectFrom('rooms').select(['state', 'pack_revision']).where('code', '=', code);
const readRow = compiledOnce(rowOf);
const lockRow = compiledOnce((db, code: string) => rowOf(db, code).forUpdate());

export type Stored = { room: Room; packRevision: string };

function storedIn(row?: { state: string; pack_revision: string }): Stored | null {
  if (!row) return null;
  const room: Room = JSON.parse(row.state);
  if (room.format !== ROOM_FORMAT) throw new Error(`Room ${room.code} is stored in an unknown format, ${room.format}.`);
  return { room, packRevision: row.pack_revision };
}

export const readRoom = async (db: Database, code: string) => storedIn((await readRow(db, code)).rows[0]);

/** No other process can change the room until this transaction ends. */
export const lockRoom = async (db: Database, code: string) => storedIn((await lockRow(db, code)).rows[0]);

/** One that another process is about to play is locked by it, and passed over. */
const deleteUnplayedRevisions = (db: Database, only?: string) =>
  db.deleteFrom('pack_revisions').where('id', 'in', ({ selectFrom }) =>
    selectFrom('pack_revisions as unplayed')
      .select('id')
      .$if(only !== undefined, (query) => query.where('id', '=', only ?? ''))
      .where(({ not, exists, selectFrom }) =>
        not(exists(selectFrom('rooms').select('code').whereRef('pack_revision', '=', 'unplayed.id'))),
      )
      .forUpdate()
      .skipLocked(),
  );

/** The old revision may be many megabytes, so it goes at once unless another room plays it. */
export async function replacePackRevision(db: Database, code: string, old: string, next: string): Promise<void> {
  await db.updateTable('rooms').set({ pack_revision: next }).where('code', '=', code).execute();
  await deleteUnplayedRevisions(db, old).execute();
}

const writeRow = compiledOnce((db, state: string, due_at: number | null, changedAt: number | null, code: string) =>
  db
    .updateTable('rooms')
    .set({ state, due_at, changed_at: sql`coalesce(${changedAt}, changed_at)` })
    .where('code', '=', code),
);

/** False if the room has been swept. */
export async function writeRoom(db: Database, before: Room, after: Room): Promise<boolean> {
  const { state, finished, due_at } = columnsOf(after);
  const changedAt = after.version === before.version ? null : after.wallTime;
  const written = await writeRow(db, state, due_at, changedAt, after.code);
  // Setting a column rewrites its index, even if the value is the same.
  if (finished !== finishedOf(before)) {
    await db.updateTable('rooms').set({ finished }).where('code', '=', after.code).execute();
  }
  return Boolean(written.numAffectedRows);
}

export async function dueRooms(db: Database, now: number): Promise<string[]> {
  const rows = await db.selectFrom('rooms').select('code').where('due_at', '<=', now).execute();
  return rows.map(({ code }) => code);
}

/** Removes old rooms, their finished riddles, and the pack revisions that no room plays any longer. */
export async function sweepRooms(db: Database, now: number): Promise<void> {
  await db
    .deleteFrom('rooms')
    .where('changed_at', '<', now - ROOM_KEPT_MS)
    .execute();
  await deleteUnplayedRevisions(db).execute();
}

export async function countUnfinished(db: Database): Promise<number> {
  const unfinished = db.selectFrom('rooms').where('finished', '=', 0);
  return (await unfinished.select(({ fn }) => fn.countAll<number>().as('count')).executeTakeFirstOrThrow()).count;
}
