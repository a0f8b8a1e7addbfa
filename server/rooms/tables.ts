import type { Kysely } from 'kysely';

/** Times are milliseconds since 1970. */
export interface RoomTables {
  rooms: {
    code: string;
    pack_revision: string;
    /** The account or guest who opened it, which is counted against their limit. */
    opened_by: string;
    /** The reducer's `Room`, as JSON. The columns below are worked out from it, for queries. */
    state: string;
    finished: 0 | 1;
    /** The room's next deadline. */
    due_at: number | null;
    /** When a player last saw it change. Heartbeats alone do not keep a room from being swept. */
    changed_at: number;
  };
  finished_riddles: {
    room_code: string;
    level: number;
    number: number;
    riddle_id: string;
    /** `{ format, attempts }`, as JSON: what each player answered and earned. */
    record: string;
  };
}

export async function createRoomTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('rooms')
    .addColumn('code', 'text', (column) => column.primaryKey().notNull())
    .addColumn('pack_revision', 'text', (column) => column.notNull().references('pack_revisions.id'))
    .addColumn('opened_by', 'text', (column) => column.notNull())
    .addColumn('finished', 'integer', (column) => column.notNull())
    .addColumn('due_at', 'bigint')
    .addColumn('changed_at', 'bigint', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('rooms_by_deadline').on('rooms').column('due_at').execute();
  await schema.createIndex('rooms_by_opener').on('rooms').columns(['finished', 'opened_by']).execute();

  await schema
    .createTable('finished_riddles')
    .addColumn('room_code', 'text', (column) => column.notNull().references('rooms.code').onDelete('cascade'))
    .addColumn('level', 'integer', (column) => column.notNull())
    .addColumn('number', 'integer', (column) => column.notNull())
    .addColumn('riddle_id', 'text', (column) => column.notNull())
    .addColumn('record', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('finished_riddles_key', ['room_code', 'level', 'number'])
    .execute();
}
