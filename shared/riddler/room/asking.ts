import { DURATIONS } from './durations.ts';
import { hasBigScreen } from './host.ts';
import { openReveal } from './reveal.ts';
import { changeSeat, changeSeats, isPlaying } from './seats.ts';
import { type Asking, type FinishedTurn, isBetweenLevels, type PlayTime, type Room, type Seat } from './state.ts';

export const timeLimitMs = ({ settings }: Room) =>
  settings.timeLimitSeconds === null ? null : settings.timeLimitSeconds * 1000;

type Said = Pick<FinishedTurn, 'outcome' | 'text' | 'appeal'>;

function finishedTurn(room: Room, asking: Asking, seat: Seat, said: Said): FinishedTurn {
  const hinted = seat.turn.state === 'thinking' && seat.turn.hinted;
  return { state: 'done', ...said, hinted, afterMs: room.playTime - (asking.firstOpenedAt ?? room.playTime) };
}

/** A player's one answer or pass. */
export function finishTurn(room: Room, seat: Seat, said: Said): Room {
  const { phase } = room;
  if (phase.name !== 'asking' || seat.turn.state !== 'thinking') return room;
  const answered = { ...room, phase: { ...phase, firstAnswerAt: phase.firstAnswerAt ?? room.playTime } };
  return changeSeat(answered, seat.id, { turn: finishedTurn(room, phase, seat, said) });
}

export function takeHint(room: Room, { id, turn }: Seat): Room {
  return turn.state === 'thinking' && !turn.hinted ? changeSeat(room, id, { turn: { ...turn, hinted: true } }) : room;
}

/** From when a waiting player may start the countdown, or null if there is none to start. */
export function countdownOpensAt(room: Room): PlayTime | null {
  const { phase } = room;
  if (phase.name !== 'asking' || timeLimitMs(room) !== null) return null;
  if (phase.firstAnswerAt === null || phase.countdownEndsAt !== null) return null;
  return phase.firstAnswerAt + DURATIONS.beforeCountdown;
}

export function startCountdown(room: Room, seat: Seat): Room {
  const allowed = seat.turn.state === 'done' && (countdownOpensAt(room) ?? Infinity) <= room.playTime;
  if (room.phase.name !== 'asking' || !allowed) return room;
  return { ...room, phase: { ...room.phase, countdownEndsAt: room.playTime + DURATIONS.countdown } };
}

/** A big screen shows the riddle to the whole room at once, so a new level waits until every verdict has been read. */
function awaitsCeremony(room: Room, { opensAt }: Asking): boolean {
  if (!isBetweenLevels(room) || !hasBigScreen(room)) return false;
  return room.playTime < opensAt || room.seats.some((seat) => isPlaying(seat) && seat.verdict);
}

/** A player's clock starts when they can first see the riddle: they are present, and have read their verdict. */
export function openTurns(room: Room): Room {
  const { phase, playTime } = room;
  if (phase.name !== 'asking' || awaitsCeremony(room, phase)) return room;
  const limit = timeLimitMs(room);
  const endsAt = limit === null ? null : playTime + limit;
  const opened = changeSeats(room, (seat) =>
    seat.turn.state === 'unopened' && seat.present && !seat.verdict
      ? { ...seat, turn: { state: 'thinking', endsAt, hinted: false } }
      : seat,
  );
  return opened === room ? room : { ...opened, phase: { ...phase, firstOpenedAt: phase.firstOpenedAt ?? playTime } };
}

const isUnfinished = ({ turn }: Seat) => turn.state === 'unopened' || turn.state === 'thinking';

function cutShort(room: Room, asking: Asking, seat: Seat): Seat {
  const outcome = seat.turn.state === 'thinking' ? 'timed-out' : 'missed';
  return { ...seat, turn: finishedTurn(room, asking, seat, { outcome, text: null, appeal: null }) };
}

export const closeAnswers = (room: Room, asking: Asking): Room =>
  openReveal(changeSeats(room, (seat) => (isUnfinished(seat) ? cutShort(room, asking, seat) : seat)));

/** Ends the turns whose time is up, and the riddle once no present player is still to answer. */
export function settleAsking(room: Room): Room {
  const { phase, playTime } = room;
  if (phase.name !== 'asking') return room;
  const timed = changeSeats(room, (seat) =>
    seat.turn.state === 'thinking' && (seat.turn.endsAt ?? Infinity) <= playTime ? cutShort(room, phase, seat) : seat,
  );
  const countedDown = (phase.countdownEndsAt ?? Infinity) <= playTime;
  const awaited = timed.seats.some((seat) => isPlaying(seat) && isUnfinished(seat));
  return awaited && !countedDown ? timed : closeAnswers(timed, phase);
}
