import type { Standing } from '../../../shared/riddler/view.ts';

export const PODIUM_STEPS = 3;

const ROLL_MS = 1300;
const LAST_ROLL_MS = 2200;
const APPLAUSE_MS = 1300;
const LAST_APPLAUSE_MS = 2000;

/** A drum roll for a place, or the moment after its cats have arrived. */
export type Beat = { is: 'roll' | 'arrival'; place: number; ms: number };

/** From the lowest step to the highest, and those who tie together. Alone, or with no score, there is no suspense. */
export function beatsFor(standings: readonly Pick<Standing, 'place' | 'score'>[]): Beat[] {
  if (standings.length < 2 || standings.every(({ score }) => score === 0)) return [];
  const places = new Set(standings.slice(0, PODIUM_STEPS).map(({ place }) => place));
  return [...places].reverse().flatMap((place): Beat[] => [
    { is: 'roll', place, ms: place === 1 ? LAST_ROLL_MS : ROLL_MS },
    { is: 'arrival', place, ms: place === 1 ? LAST_APPLAUSE_MS : APPLAUSE_MS },
  ]);
}

/** With no beat, the unveiling is over. */
export const hasArrived = (place: number, beat: Beat | undefined): boolean =>
  !beat || place > beat.place || (place === beat.place && beat.is === 'arrival');
