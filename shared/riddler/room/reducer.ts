// The rules' one door. A command changes only what it names; `settle` then draws every consequence.
import { finishTurn, openTurns, settleAsking, startCountdown, takeHint } from './asking.ts';
import type { Command, PlayCommand, SeatCommand } from './commands.ts';
import { nextDeadline, passTime } from './deadlines.ts';
import { admission, join, leave } from './joining.ts';
import { canStart, configure, settleLobby, start } from './lobby.ts';
import { endOutage, expireLeases, freezeIfDeserted, markPresent, renewLeases } from './presence.ts';
import { pressContinue, settleReveal } from './reveal.ts';
import { seatById, seatOf } from './seats.ts';
import { isAt, type Room, type Seat, type SeatId, type WallTime } from './state.ts';
import { dismissVerdict, settleVerdicts } from './verdicts.ts';

/** The room after every deadline up to `now`, each at its own moment, and then the command. */
export function reduce(room: Room, command: Command, now: WallTime): Room {
  if (command.type === 'outage') return { ...room, version: room.version + 1, wallTime: now, frozen: 'outage' };
  const current = catchUp(room, now);
  if (command.type === 'tick' || refusalOf(current, command)) return current;
  const heard = whoSpoke(current, command);
  const renewed = renewLeases(current, heard);
  return stamp(renewed, settle(apply(markPresent(endOutage(renewed), heard), command)));
}

/** Why the room would turn a command away. One that is merely late or repeated is not refused: it does nothing. */
export function refusalOf(room: Room, command: Command) {
  if (command.type === 'join' && !seatOf(room, command.owner)) {
    const admitted = admission(room, command.name);
    return 'refused' in admitted ? admitted.refused : null;
  }
  if (!('seat' in command)) return null;
  const seat = seatById(room, command.seat);
  if (!seat) return 'not-seated';
  if (room.phase.name !== 'lobby') return null;
  if (command.type === 'start' && !canStart(room, seat)) return 'not-host';
  const setsUp = command.type === 'configure' || command.type === 'choose-pack';
  if (setsUp && seat.id !== room.host) return 'not-host';
  return null;
}

const stamp = (before: Room, after: Room): Room =>
  after === before ? after : { ...after, version: before.version + 1 };

function catchUp(room: Room, now: WallTime): Room {
  let current = room;
  for (let due = nextDeadline(current); due !== null && due <= now; due = nextDeadline(current)) {
    const reached = passTime(current, due);
    current = stamp(reached, settle(reached));
  }
  return passTime(current, now);
}

function whoSpoke(room: Room, command: Command): Map<SeatId, WallTime> {
  if (command.type === 'heartbeats') return new Map(command.heard);
  if (command.type === 'join') return new Map([[seatOf(room, command.owner)?.id ?? room.nextSeat, room.wallTime]]);
  return new Map('seat' in command && command.type !== 'leave' ? [[command.seat, room.wallTime]] : []);
}

function apply(room: Room, command: Command): Room {
  if (command.type === 'join') return join(room, command);
  if (!('seat' in command)) return room;
  const seat = seatById(room, command.seat);
  return seat ? act(room, seat, command) : room;
}

function act(room: Room, seat: Seat, command: SeatCommand): Room {
  switch (command.type) {
    case 'heartbeat':
      return room;
    case 'leave':
      return leave(room, seat);
    case 'configure':
      return room.phase.name === 'lobby' ? configure(room, command.settings) : room;
    case 'choose-pack':
      return room.phase.name === 'lobby' ? { ...room, selection: command.selection, levels: command.levels } : room;
    case 'start':
      return room.phase.name === 'lobby' ? start(room) : room;
    case 'dismiss-verdict':
      return dismissVerdict(room, seat, command.level);
    default:
      return isAt(room, command) ? play(room, seat, command) : room;
  }
}

function play(room: Room, seat: Seat, command: Exclude<PlayCommand, { type: 'dismiss-verdict' }>): Room {
  switch (command.type) {
    case 'answer':
      return finishTurn(room, seat, command.right ? 'right' : 'wrong', command.text);
    case 'pass':
      return finishTurn(room, seat, 'passed', null);
    case 'hint':
      return takeHint(room, seat);
    case 'continue':
      return pressContinue(room, seat);
    case 'countdown':
      return startCountdown(room, seat);
  }
}

const ALWAYS = [expireLeases, freezeIfDeserted, settleLobby, settleVerdicts];
const WHILE_RUNNING = [openTurns, settleAsking, settleReveal];

/** Repeats the forced steps until none changes the room. */
function settle(room: Room): Room {
  const attended = ALWAYS.reduce((next, step) => step(next), room);
  const played = attended.frozen ? attended : WHILE_RUNNING.reduce((next, step) => step(next), attended);
  return played === attended ? played : settle(played);
}
