import type { Kysely } from 'kysely';

/** A room's code is used again once the room is gone, so what outlives the room also holds the game's end. */
export interface ResultTables {
  /** `record` is a `GameReport`. */
  game_reports: { room_code: string; game: number; ended_at: number; riddles: number; record: string };
  /** Everyone who had a seat when the game ended. A player has a `position` in the standings, from 0, and a `PlayerReport`. */
  game_seats: {
    room_code: string;
    game: number;
    seat: number;
    guest_id: string | null;
    account_id: string | null;
    host: 0 | 1;
    position: number | null;
    record: string | null;
  };
  /** `record` is a `PastGame`. */
  past_games: { account_id: string; room_code: string; game: number; ended_at: number; record: string };
  /** `record` is a `BestGame`. */
  best_games: {
    account_id: string;
    pack_id: string;
    promotions: number;
    score: number;
    ended_at: number;
    record: string;
  };
}

export async function createResultTables({ schema }: Kysely<unknown>): Promise<void> {
  const ofRoom = (table: string) =>
    schema
      .createTable(table)
      .addColumn('room_code', 'text', (column) => column.notNull().references('rooms.code').onDelete('cascade'))
      .addColumn('game', 'integer', (column) => column.notNull());
  const ofAccount = (table: string) =>
    schema
      .createTable(table)
      .addColumn('account_id', 'text', (column) => column.notNull().references('accounts.id').onDelete('cascade'))
      .addColumn('ended_at', 'bigint', (column) => column.notNull())
      .addColumn('record', 'text', (column) => column.notNull());

  await ofRoom('game_reports')
    .addColumn('ended_at', 'bigint', (column) => column.notNull())
    .addColumn('riddles', 'integer', (column) => column.notNull())
    .addColumn('record', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('game_reports_key', ['room_code', 'game'])
    .execute();

  await ofRoom('game_seats')
    .addColumn('seat', 'integer', (column) => column.notNull())
    .addColumn('guest_id', 'text')
    .addColumn('account_id', 'text')
    .addColumn('host', 'integer', (column) => column.notNull())
    .addColumn('position', 'integer')
    .addColumn('record', 'text')
    .addPrimaryKeyConstraint('game_seats_key', ['room_code', 'game', 'seat'])
    .execute();
  const indexSeats = (name: string, columns: string[]) =>
    schema.createIndex(`game_seats_by_${name}`).on('game_seats').columns(columns).execute();
  await indexSeats('position', ['room_code', 'game', 'position']);
  await indexSeats('guest', ['guest_id', 'room_code']);
  await indexSeats('account', ['account_id', 'room_code']);

  await ofAccount('past_games')
    .addColumn('room_code', 'text', (column) => column.notNull())
    .addColumn('game', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint('past_games_key', ['account_id', 'ended_at', 'room_code', 'game'])
    .execute();

  await ofAccount('best_games')
    .addColumn('pack_id', 'text', (column) => column.notNull())
    .addColumn('promotions', 'integer', (column) => column.notNull())
    .addColumn('score', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint('best_games_key', ['account_id', 'pack_id'])
    .execute();
}
