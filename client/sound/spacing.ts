import { lengthOf, type SoundName } from './sounds.ts';

const LEAST_GAP_MS = 70;

/**
 * Makes a gate that says whether a sound may start at `now`. A sound must be half over before it repeats, so a flurry
 * of moves is a patter and never a roar.
 */
export function spacing(): (name: SoundName, now: number) => boolean {
  const freeAt = new Map<SoundName, number>();
  return (name, now) => {
    if (now < (freeAt.get(name) ?? 0)) return false;
    freeAt.set(name, now + Math.max(LEAST_GAP_MS, (lengthOf(name) * 1000) / 2));
    return true;
  };
}
