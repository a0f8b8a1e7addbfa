import { currentRiddle } from '../../shared/riddler/current-riddle.ts';
import { isRight, type Judge } from '../../shared/riddler/judge/judge.ts';
import type { Pack } from '../../shared/riddler/pack.ts';
import type { Command, SeatAction } from '../../shared/riddler/room/commands.ts';
import { seatOf } from '../../shared/riddler/room/seats.ts';
import { isAt, type Owner, type Place, type Room } from '../../shared/riddler/room/state.ts';
import type { Intent, WithRiddles } from './batch.ts';

/** What a seated player does, given the room as it is at their turn in the queue. */
export type Deed = (room: Room, pack: Pack) => WithRiddles<SeatAction>;

const NOTHING: SeatAction = { type: 'heartbeat' };

/** The seat comes from the cookies, never from the request. A guest who has logged in claims theirs for the account. */
export const asSeated =
  (owner: Owner, deed: Deed): Intent =>
  (room, pack) => {
    const seat = seatOf(room, owner);
    if (!seat) return 'not-seated';
    const claim: Command[] = owner.account !== null && seat.owner.account === null ? [{ type: 'join', owner }] : [];
    return [...claim, { ...deed(room, pack), seat: seat.id }];
  };

const isAsking = (room: Room, place: Place) => room.phase.name === 'asking' && isAt(room, place);

export const answering =
  (place: Place, text: string, judge: Judge): Deed =>
  (room, pack) => {
    if (!isAsking(room, place)) return NOTHING;
    return { type: 'answer', ...place, text, right: isRight(currentRiddle(room, pack), pack.lang, text, judge) };
  };

/** Asking for a hint that does not exist costs nothing. */
export const takingHint =
  (place: Place): Deed =>
  (room, pack) =>
    isAsking(room, place) && currentRiddle(room, pack).hint ? { type: 'hint', ...place } : NOTHING;
