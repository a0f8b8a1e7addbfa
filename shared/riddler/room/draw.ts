// Which riddles a level asks.
import { type Seed, shuffled } from '../../random.ts';
import { planOf, type Room } from './state.ts';

/** What a late joiner has met counts as met last. */
export function recall(room: Room, seen: number[][]): Room {
  const merged = room.levels.map((_, level) => {
    const latest = new Set(seen[level]);
    return [...(room.seen[level] ?? []).filter((index) => !latest.has(index)), ...latest];
  });
  return { ...room, seen: merged };
}

/** A shuffled level asks riddles that nobody has met for as long as it has any. */
export function drawLevel(room: Room): [drawn: number[], seed: Seed] {
  const { ask, pool, shuffle } = planOf(room);
  const inOrder = Array.from({ length: pool }, (_, index) => index);
  if (!shuffle) return [inOrder.slice(0, ask), room.seed];
  const [order, seed] = shuffled(inOrder, room.seed);
  const seen = new Set(room.seen[room.place.level - 1]);
  const drawn = new Set([...order.filter((index) => !seen.has(index)), ...seen].slice(0, ask));
  return [order.filter((index) => drawn.has(index)), seed];
}
