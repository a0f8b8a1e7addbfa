import { appealsHoldUntil } from './appeals.ts';
import { DURATIONS } from './durations.ts';
import { leaveRiddle } from './progress.ts';
import { answeredRight } from './scoring.ts';
import { changeSeat, inCompany, isPlaying } from './seats.ts';
import type { PlayTime, Reveal, Room, Seat } from './state.ts';

export function openReveal(room: Room): Room {
  // Someone left alone after an early Continue would otherwise never see the reveal.
  const held = inCompany(room) || room.seats.some((seat) => seat.present && seat.continued);
  const heldUntil = room.playTime + (held ? DURATIONS.revealAtLeast : 0);
  return { ...room, phase: { name: 'reveal', heldUntil, endsAt: null, appealsEndAt: null, lessons: [] } };
}

/** A right answer may be followed by Continue at once; it counts at the reveal. */
export function canContinue(room: Room, seat: Seat): boolean {
  if (seat.continued || seat.verdict || seat.lives === 0) return false;
  return room.phase.name === 'reveal' || (room.phase.name === 'asking' && answeredRight(seat));
}

export const pressContinue = (room: Room, seat: Seat): Room =>
  canContinue(room, seat) ? changeSeat(room, seat.id, { continued: true }) : room;

/** Company that returns during an appeal does not give the reveal longer than the appeal did. */
function latestEnd(now: PlayTime, { appealsEndAt }: Reveal): PlayTime {
  return Math.min(now + DURATIONS.revealAtMost, appealsEndAt !== null && appealsEndAt > now ? appealsEndAt : Infinity);
}

export function settleReveal(room: Room): Room {
  const { phase, playTime } = room;
  if (phase.name !== 'reveal') return room;
  const endsAt = inCompany(room) ? (phase.endsAt ?? latestEnd(playTime, phase)) : null;
  const allReady = phase.heldUntil <= playTime && room.seats.every((seat) => seat.continued || !isPlaying(seat));
  const appealing = appealsHoldUntil(room, phase) !== null;
  if (!appealing && (allReady || (endsAt ?? Infinity) <= playTime)) return leaveRiddle(room);
  return endsAt === phase.endsAt ? room : { ...room, phase: { ...phase, endsAt } };
}
