// The parts of a view that look at every seat. They are worked out once for a room, not once for each player.
import { answeredRight, standings } from './room/scoring.ts';
import { isPlaying, seatById } from './room/seats.ts';
import type { PlayTime, Room, Seat } from './room/state.ts';
import { type Cat, type Crowd, SHOWN, type Standing } from './view.ts';

export const catOf = ({ id, name, coat }: Seat): Cat => ({ seat: id, name, coat });

function crowds(room: Room): (you: Seat) => Crowd {
  const isDone = (seat: Seat) => (room.phase.name === 'reveal' ? seat.continued : seat.turn.state === 'done');
  const playing = room.seats.filter(isPlaying);
  const awaited = playing.filter((seat) => !isDone(seat));
  const shown = [...awaited, ...playing.filter(isDone)].slice(0, SHOWN.crowd);
  return (you) => ({
    total: playing.length,
    done: playing.length - awaited.length,
    cats: (isPlaying(you) ? [you, ...shown.filter((seat) => seat !== you)] : shown)
      .slice(0, SHOWN.crowd)
      .map((seat) => ({ ...catOf(seat), done: isDone(seat) })),
  });
}

/** These count the current riddle's points, so they would tell who was right if shown before the reveal. */
function ranking(room: Room) {
  const rows = standings(room);
  const places = new Map(rows.map(({ seat, place }) => [seat.id, place]));
  const best = rows.slice(0, SHOWN.standings).map(
    ({ seat, place, score, promotions }): Standing => ({
      ...catOf(seat),
      place,
      score,
      promotions,
      lives: seat.lives,
    }),
  );
  return { best, placeOf: (seat: Seat) => places.get(seat.id) ?? rows.length };
}

/** When the last of those now thinking runs out of time. */
function lastTurnEnd(room: Room): PlayTime | null {
  const ends = room.seats.flatMap(({ present, turn }) =>
    present && turn.state === 'thinking' && turn.endsAt !== null ? turn.endsAt : [],
  );
  return ends.length > 0 ? Math.max(...ends) : null;
}

export function summarise(room: Room) {
  // A verdict that says "promoted" is always about the last level judged.
  const judgedLevel = room.phase.name === 'over' ? room.place.level : room.place.level - 1;
  return {
    host: seatById(room, room.host),
    newest: room.seats.slice(-SHOWN.lobby).map((seat) => ({ ...catOf(seat), present: seat.present })),
    crowdFor: crowds(room),
    ranking: ranking(room),
    solvedBy: room.seats.filter(answeredRight).length,
    promoted: room.seats.filter((seat) => seat.promotedIn.includes(judgedLevel)),
    lastTurnEnd: lastTurnEnd(room),
  };
}
export type Summary = ReturnType<typeof summarise>;
