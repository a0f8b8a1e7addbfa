// How the room moves from one riddle to the next.
import { shuffled } from '../../random.ts';
import { answeredRight, pointsOf } from './scoring.ts';
import { changeSeats } from './seats.ts';
import { drawnIndex, type FinishedRiddle, type Place, planOf, type Room } from './state.ts';
import { decideVerdicts } from './verdicts.ts';

function beginLevel(room: Room): Room {
  const { ask, pool, shuffle } = planOf(room);
  const inOrder = Array.from({ length: pool }, (_, index) => index);
  const [order, seed] = shuffle ? shuffled(inOrder, room.seed) : [inOrder, room.seed];
  return changeSeats({ ...room, seed, drawn: order.slice(0, ask) }, (seat) => ({
    ...seat,
    right: 0,
    offered: seat.lives > 0 ? ask : 0,
  }));
}

/** The only place where level and riddle number change. A level's riddles are drawn on the way to its first. */
export function goTo(room: Room, place: Place): Room {
  const moved: Room = {
    ...room,
    place,
    phase: { name: 'asking', firstOpenedAt: null, firstAnswerAt: null, countdownEndsAt: null },
  };
  return changeSeats(place.number === 1 ? beginLevel(moved) : moved, (seat) => ({
    ...seat,
    turn: { state: seat.lives > 0 ? 'unopened' : 'not-offered' },
  }));
}

/** Until now the riddle's points were only derived from each turn. From here they are final. */
function bankRiddle(room: Room): Room {
  const attempts = room.seats.flatMap((seat): FinishedRiddle['attempts'] => {
    if (seat.turn.state !== 'done') return [];
    const { outcome, text, hinted, afterMs } = seat.turn;
    return [{ seat: seat.id, outcome, text, hinted, afterMs, points: pointsOf(room, seat) }];
  });
  const finished = [...room.finished, { ...room.place, index: drawnIndex(room), attempts }];
  return changeSeats({ ...room, finished }, (seat) => ({
    ...seat,
    score: seat.score + pointsOf(room, seat),
    right: seat.right + Number(answeredRight(seat)),
    turn: { state: 'not-offered' },
    continued: false,
  }));
}

/** Leaves the reveal. After a level's last riddle this decides every verdict and draws the next level, in one step. */
export function leaveRiddle(room: Room): Room {
  const { level, number } = room.place;
  const banked = bankRiddle(room);
  if (number < planOf(room).ask) return goTo(banked, { level, number: number + 1 });
  const judged = decideVerdicts(banked);
  const over = level === room.levels.length || judged.seats.every((seat) => seat.lives === 0);
  return over ? { ...judged, phase: { name: 'over' } } : goTo(judged, { level: level + 1, number: 1 });
}
