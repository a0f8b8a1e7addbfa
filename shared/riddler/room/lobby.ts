import { type RoomSettings, withChanges } from '../settings.ts';
import { DURATIONS } from './durations.ts';
import { goTo } from './progress.ts';
import { changeSeats, seatById } from './seats.ts';
import type { Room, Seat, WallTime } from './state.ts';

export const canStart = (room: Room, seat: Seat) =>
  room.phase.name === 'lobby' && (seat.id === room.host || room.phase.hostGone);

export function configure(room: Room, changes: Partial<RoomSettings>): Room {
  const settings = withChanges(room.settings, changes);
  return changeSeats({ ...room, settings }, (seat) => ({ ...seat, lives: settings.lives }));
}

export const start = (room: Room): Room => goTo(room, { level: 1, number: 1 });

/** When the others stop waiting for an absent host. */
export function hostGoneAt(room: Room): WallTime | null {
  const host = seatById(room, room.host);
  return host && !host.present ? host.heardAt + DURATIONS.hostGone : null;
}

export function settleLobby(room: Room): Room {
  if (room.phase.name !== 'lobby') return room;
  const hostGone = (hostGoneAt(room) ?? Infinity) <= room.wallTime;
  return hostGone === room.phase.hostGone ? room : { ...room, phase: { name: 'lobby', hostGone } };
}
