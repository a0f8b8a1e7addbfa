/** One strand of a sound. Times are in seconds, and `pitch` glides from its first frequency to its second. */
export interface Voice {
  /** A plucked tone, or a rustle of noise around the pitch. */
  kind: 'tone' | 'rustle';
  pitch: readonly [from: number, to: number];
  start: number;
  length: number;
  volume: number;
}

const rustle = (pitch: Voice['pitch'], length: number, volume: number, start = 0): Voice => ({
  kind: 'rustle',
  pitch,
  start,
  length,
  volume,
});

const tone = (...voice: Parameters<typeof rustle>): Voice => ({ ...rustle(...voice), kind: 'tone' });

/** A note and a faint, shorter octave above it, like a music box. */
const chime = (pitch: number, length: number, volume: number, start = 0): Voice[] => [
  tone([pitch, pitch], length, volume, start),
  tone([2 * pitch, 2 * pitch], length / 2, volume / 5, start),
];

/** D, E, G, A, B and D: the yo scale, in which any notes sound well together. */
const SCALE = [587.3, 659.3, 784, 880, 987.8, 1174.7];

export const SOUNDS = {
  lift: [rustle([1400, 2600], 0.06, 0.08)],
  place: [tone([210, 120], 0.08, 0.16), rustle([1500, 900], 0.05, 0.14)],
  flip: [rustle([2000, 3600], 0.05, 0.1), tone([340, 240], 0.04, 0.05, 0.03)],
  deal: Array.from({ length: 6 }, (_, card) => rustle([2600, 1500], 0.05, 0.12 - card * 0.012, card * 0.06)),
  home: [rustle([1500, 900], 0.04, 0.08), ...chime(880, 0.3, 0.07)],
  undo: [rustle([2400, 900], 0.1, 0.08), tone([392, 294], 0.11, 0.05)],
  roll: Array.from({ length: 24 }, (_, stroke) => rustle([520, 300], 0.07, 0.05 + stroke * 0.006, stroke * 0.05)),
  win: SCALE.flatMap((pitch, step) => chime(pitch, step === SCALE.length - 1 ? 1.1 : 0.45, 0.08, step * 0.11)),
} satisfies Record<string, readonly Voice[]>;

export type SoundName = keyof typeof SOUNDS;

export const lengthOf = (name: SoundName): number =>
  Math.max(...SOUNDS[name].map(({ start, length }) => start + length));
