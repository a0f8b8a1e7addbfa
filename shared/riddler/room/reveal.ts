import { DURATIONS } from './durations.ts';
import { leaveRiddle } from './progress.ts';
import { answeredRight } from './scoring.ts';
import { changeSeat, inCompany, isPlaying } from './seats.ts';
import type { Room, Seat } from './state.ts';

export function openReveal(room: Room): Room {
  // Someone left alone after an early Continue would otherwise never see the reveal.
  const held = inCompany(room) || room.seats.some((seat) => seat.present && seat.continued);
  const heldUntil = room.playTime + (held ? DURATIONS.revealAtLeast : 0);
  return { ...room, phase: { name: 'reveal', heldUntil, endsAt: null } };
}

/** A right answer may be followed by Continue at once; it counts at the reveal. */
export function canContinue(room: Room, seat: Seat): boolean {
  if (seat.continued || seat.verdict || seat.lives === 0) return false;
  return room.phase.name === 'reveal' || (room.phase.name === 'asking' && answeredRight(seat));
}

export const pressContinue = (room: Room, seat: Seat): Room =>
  canContinue(room, seat) ? changeSeat(room, seat.id, { continued: true }) : room;

export function settleReveal(room: Room): Room {
  const { phase, playTime } = room;
  if (phase.name !== 'reveal') return room;
  const endsAt = inCompany(room) ? (phase.endsAt ?? playTime + DURATIONS.revealAtMost) : null;
  const allReady = phase.heldUntil <= playTime && room.seats.every((seat) => seat.continued || !isPlaying(seat));
  if (allReady || (endsAt ?? Infinity) <= playTime) return leaveRiddle(room);
  return endsAt === phase.endsAt ? room : { ...room, phase: { ...phase, endsAt } };
}
