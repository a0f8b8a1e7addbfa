// Who may read a report, and how much of it.
import { PAGE_LIMITS, type ReportReply } from '../../shared/protocol/results.ts';
import type { GameReport, PlayerReport } from '../../shared/riddler/results/report.ts';
import type { Database } from '../db/tables.ts';
import { ownerOf } from '../rooms/owners.ts';
import type { Identity } from '../sockets/caller.ts';
import { fromRecord } from './record.ts';

/**
 * The seats that this browser had in a room's finished games, latest game first. Within a game they are in the order in
 * which the room would choose: the account's, the guest's unless another account has claimed it, the big screen's.
 */
async function seatsOf(db: Database, code: string, reader: Identity) {
  const { guest, account } = ownerOf(reader);
  const seats = db
    .selectFrom('game_seats')
    .select(['game', 'seat', 'host', 'account_id'])
    .where('room_code', '=', code);
  const heldBy = (column: 'account_id' | 'guest_id', id: string | null) =>
    id === null ? [] : seats.where(column, '=', id).execute();
  return [
    ...(await heldBy('account_id', account)),
    ...(await heldBy('guest_id', guest)).filter((seat) => account === null || seat.account_id === null),
    ...(await heldBy('guest_id', ownerOf(reader, true).guest)),
  ].sort((a, b) => b.game - a.game);
}

const reportRow = (db: Database, code: string, game: number) =>
  db.selectFrom('game_reports').where('room_code', '=', code).where('game', '=', game);

const seatRows = (db: Database, code: string, game: number) =>
  db.selectFrom('game_seats').select('record').where('room_code', '=', code).where('game', '=', game);

/** Null unless the reader had a seat in that game. */
export async function readReport(db: Database, reader: Identity, code: string, game?: number) {
  const seats = await seatsOf(db, code, reader);
  const own = seats.find((seat) => game === undefined || seat.game === game);
  const stored = own && (await reportRow(db, code, own.game).select('record').executeTakeFirst());
  if (!stored) return null;
  const report = fromRecord<GameReport>(stored.record);
  const played = await seatRows(db, code, own.game).where('seat', '=', own.seat).executeTakeFirst();
  return {
    report: own.host ? report : { ...report, riddles: report.riddles.map((riddle) => ({ ...riddle, mistakes: [] })) },
    you: played?.record ? fromRecord<PlayerReport>(played.record) : null,
    host: own.host === 1,
    games: [...new Set(seats.map((seat) => seat.game))].reverse(),
  } satisfies ReportReply;
}

/** Null unless the reader had a seat in that game. */
export async function readPlayers(db: Database, reader: Identity, code: string, game: number, from: number) {
  const own = (await seatsOf(db, code, reader)).find((seat) => seat.game === game);
  const stored = own && (await reportRow(db, code, game).select('riddles').executeTakeFirst());
  if (!stored) return null;
  const size = Math.max(1, Math.min(PAGE_LIMITS.players, Math.floor(PAGE_LIMITS.marks / stored.riddles)));
  const rows = await seatRows(db, code, game).where('position', '>=', from).orderBy('position').limit(size).execute();
  const players = rows.flatMap(({ record }) => (record === null ? [] : fromRecord<PlayerReport>(record)));
  return players.map((player) => (own.host || player.seat === own.seat ? player : withoutTyping(player)));
}

const withoutTyping = (player: PlayerReport): PlayerReport => ({
  ...player,
  marks: player.marks.map((mark) => mark && { ...mark, text: null }),
});
