import { shuffled } from '../random.ts';
import type { Pack, Riddle } from './pack.ts';
import { drawnIndex, type Room } from './room/state.ts';

/** The riddle at the room's place. The game must have started. */
export function currentRiddle(room: Room, pack: Pack): Riddle {
  const riddle = pack.levels[room.place.level - 1]?.riddles[drawnIndex(room)];
  if (!riddle) throw new RangeError(`Room ${room.code} was not drawn from the pack "${pack.title}"`);
  return riddle;
}

/** The current riddle's choices, in one order for the whole room: the seed stands still from one draw to the next. */
export function currentChoices(room: Room, pack: Pack): string[] | null {
  const { choices } = currentRiddle(room, pack);
  const salt = Math.imul(room.place.level, 0x9e3779b1) + Math.imul(room.place.number, 0x85ebca6b);
  return choices ? shuffled(choices, (room.seed + salt) >>> 0)[0] : null;
}
