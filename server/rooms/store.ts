import { riddleAt } from '../../shared/riddler/current-riddle.ts';
import type { Pack } from '../../shared/riddler/pack.ts';
import { nextDeadline } from '../../shared/riddler/room/deadlines.ts';
import { ROOM_FORMAT, type Room } from '../../shared/riddler/room/state.ts';
import { allLevelsOf, DEFAULT_PACK_ID } from '../../shared/riddler/selection.ts';
import { DAY } from '../clock.ts';
import type { Database } from '../db/tables.ts';

export const ROOM_KEPT_MS = 7 * DAY;

const columnsOf = (room: Room) => ({
  state: JSON.stringify(room),
  finished: room.phase.name === 'over' ? (1 as const) : (0 as const),
  due_at: nextDeadline(room),
});

/** False if the code is in use. */
export async function insertRoom(db: Database, room: Room, packRevision: string, openedBy: string): Promise<boolean> {
  const origin = { code: room.code, pack_revision: packRevision, opened_by: openedBy };
  const inserted = await db
    .insertInto('rooms')
    .values({ ...origin, ...columnsOf(room), changed_at: room.wallTime })
    .onConflict((conflict) => conflict.column('code').doNothing())
    .returning('code')
    .execute();
  return inserted.length > 0;
}

export async function readRoom(db: Database, code: string): Promise<{ room: Room; packRevision: string } | null> {
  const row = await db
    .selectFrom('rooms')
    .select(['state', 'pack_revision'])
    .where('code', '=', code)
    .executeTakeFirst();
  if (!row) return null;
  const room: Room = JSON.parse(row.state);
  if (room.format !== ROOM_FORMAT) throw new Error(`Room ${code} is stored in an unknown format, ${room.format}.`);
  // A row may have no selection, which means all of the default pack.
  room.selection ??= allLevelsOf(DEFAULT_PACK_ID, room.levels);
  return { room, packRevision: row.pack_revision };
}

export async function setPackRevision(db: Database, code: string, packRevision: string): Promise<void> {
  await db.updateTable('rooms').set({ pack_revision: packRevision }).where('code', '=', code).execute();
}

/** Moves finished riddles to their own table, so that the row stays small. Returns the room as it is now stored. */
export async function writeRoom(db: Database, before: Room, after: Room, pack: Pack): Promise<Room> {
  for (const { level, number, index, attempts } of after.finished) {
    const record = JSON.stringify({ format: ROOM_FORMAT, attempts });
    await db
      .insertInto('finished_riddles')
      .values({ room_code: after.code, level, number, riddle_id: riddleAt(pack, level, index).id, record })
      .execute();
  }
  const room = { ...after, finished: [] };
  await db
    .updateTable('rooms')
    .set({ ...columnsOf(room), changed_at: room.version === before.version ? undefined : room.wallTime })
    .where('code', '=', room.code)
    .execute();
  return room;
}

export async function dueRooms(db: Database, now: number): Promise<string[]> {
  const rows = await db.selectFrom('rooms').select('code').where('due_at', '<=', now).execute();
  return rows.map(({ code }) => code);
}

/** In the whole parlour, or opened by one account or guest. */
export async function countUnfinished(db: Database, openedBy?: string): Promise<number> {
  const all = db.selectFrom('rooms').select(db.fn.countAll().as('rooms')).where('finished', '=', 0);
  const { rooms } = await (openedBy ? all.where('opened_by', '=', openedBy) : all).executeTakeFirstOrThrow();
  return Number(rooms);
}

/** Removes old rooms, their finished riddles, and the pack revisions that no room plays any longer. */
export async function sweepRooms(db: Database, now: number): Promise<void> {
  await db
    .deleteFrom('rooms')
    .where('changed_at', '<', now - ROOM_KEPT_MS)
    .execute();
  await db.deleteFrom('pack_revisions').where('id', 'not in', db.selectFrom('rooms').select('pack_revision')).execute();
}
