import { DURATIONS } from './durations.ts';
import { passMarkOf } from './scoring.ts';
import { changeSeat, changeSeats, inCompany } from './seats.ts';
import type { Room, Seat } from './state.ts';

/** Whoever was offered none of the level's riddles comes along with no verdict. */
export function decideVerdicts(room: Room): Room {
  const { level } = room.place;
  return changeSeats(room, (seat) => {
    if (seat.offered === 0) return seat;
    const verdict = { level, right: seat.right, passMark: passMarkOf(room, seat), endsAt: null };
    if (verdict.right >= verdict.passMark) {
      return { ...seat, promotedIn: [...seat.promotedIn, level], verdict: { ...verdict, outcome: 'promoted' } };
    }
    const lives = seat.lives - 1;
    return { ...seat, lives, verdict: { ...verdict, outcome: lives > 0 ? 'missed' : 'out' } };
  });
}

export const dismissVerdict = (room: Room, seat: Seat, level: number): Room =>
  seat.verdict?.level === level ? changeSeat(room, seat.id, { verdict: null }) : room;

/** An absent or solitary reader keeps nobody waiting, so their verdict stays until they have read it. */
export function settleVerdicts(room: Room): Room {
  const company = inCompany(room);
  return changeSeats(room, (seat) => {
    const { verdict } = seat;
    if (!verdict) return seat;
    const endsAt = company && seat.present ? (verdict.endsAt ?? room.playTime + DURATIONS.verdict) : null;
    if ((endsAt ?? Infinity) <= room.playTime) return { ...seat, verdict: null };
    return endsAt === verdict.endsAt ? seat : { ...seat, verdict: { ...verdict, endsAt } };
  });
}
