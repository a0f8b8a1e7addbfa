// Small fragments that many drawings use. Marks are centred on the origin.
import { tiled } from './fills.ts';
import { dot, layers, oval, placed, type Rect, repeat, ring, shape } from './shapes.ts';

export type Suit = 'C' | 'D' | 'H' | 'S';

// Each fills a square of 100 units.
const SUIT_PATHS: Record<Suit, string> = {
  S: 'M0-50C14-30 46-14 46 11C46 34 18 41 6 24Q8 41 19 50H-19Q-8 41-6 24C-18 41-46 34-46 11C-46-14-14-30 0-50Z',
  H: 'M0 48C-14 30-49 10-49-19C-49-49-10-56 0-26C10-56 49-49 49-19C49 10 14 30 0 48Z',
  D: 'M0-52Q18-22 42 0Q18 22 0 52Q-18 22-42 0Q-18-22 0-52Z',
  C: 'M-12-8A22.5 22.5 0 1 1 12-8A23 23 0 1 1 5 21Q7 41 19 50H-19Q-7 41-5 21A23 23 0 1 1-12-8Z',
};

/** One suit mark, `size` high and centred on x, y. */
export const pip = (suit: Suit, x: number, y: number, size: number, fill: string, turn = 0) =>
  placed({ x, y, scale: size / 100, turn }, shape(SUIT_PATHS[suit], fill));

/** A four-pointed star, 20 across. */
export const star = (fill: string, outline = 0) => shape('M0-10Q2-2 10 0Q2 2 0 10Q-2 2-10 0Q-2-2 0-10Z', fill, outline);

/** A paw print, 26 across. */
export const pawPrint = (fill: string) =>
  layers(
    shape('M0-1C6-1 11 7 8 10C5 12 3 10 0 10C-3 10-5 12-8 10C-11 7-6-1 0-1Z', fill),
    oval(-10, -2, 3.1, 4, fill),
    oval(-4, -8, 3.1, 4, fill),
    oval(4, -8, 3.1, 4, fill),
    oval(10, -2, 3.1, 4, fill),
  );

/** Five copies of a petal around the origin. */
export const fivePetals = (petal: string) => repeat(5, (index) => placed({ turn: index * 72 }, petal));

interface Waves {
  radius: number;
  ground: string;
  thread: string;
  threadWidth: number;
}

/** Rows of overlapping scales, the first of them centred on y = `top`. */
function waveRows({ radius, ground, thread, threadWidth }: Waves, top: number): string {
  const scale =
    dot(0, 0, radius, ground) + repeat(3, (arc) => ring(0, 0, radius * (1 - arc * 0.32), thread, threadWidth));
  return repeat(5, (row) =>
    repeat(3, (column) => placed({ x: (2 * column - (row % 2)) * radius, y: top + (row * radius) / 2 }, scale)),
  );
}

/** Fills an area with the seigaiha wave pattern. */
export const waves = (area: Rect, style: Waves) => tiled(area, [2 * style.radius, style.radius], waveRows(style, 0));

/** A band of waves with a scalloped top, hanging from y = 0. */
export function waveBand(width: number, height: number, style: Waves): string {
  const crest = style.radius + 1;
  return layers(
    // The crest runs on under the rest, so that no seam shows between them.
    tiled([0, 0, width, Math.min(height, crest + 2)], [2 * style.radius, 2 * crest], waveRows(style, crest)),
    placed({ y: crest }, waves([0, 0, width, height - crest], style)),
  );
}
