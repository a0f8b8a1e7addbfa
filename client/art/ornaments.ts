// Badges, particles and the discs that a cat sits before.
import { type Drawing, drawing } from './drawing.ts';
import { pawPrint, star } from './motifs.ts';
import { DEEP_GOLD, GOLD, INK, MOONLIGHT } from './palette.ts';
import { dot, dottedRing, faded, OUTLINE, placed, repeat, shape } from './shapes.ts';

export function moon(): Drawing {
  return drawing([-100, -100, 200, 200], dot(0, 0, 100, MOONLIGHT));
}

export function medallion(): Drawing {
  return drawing(
    [-172, -172, 344, 344],
    faded(0.2, dot(0, 0, 172, GOLD)),
    dot(0, 0, 146, MOONLIGHT, OUTLINE),
    dottedRing(136, DEEP_GOLD, 3, 10),
  );
}

/** Twelve rays that end on the circle inside the box, so that they can turn. */
export function rays(colour: string): Drawing {
  const ray = shape('M0 0L-61-496A500 500 0 0 1 61-496Z', colour);
  return drawing(
    [-500, -500, 1000, 1000],
    repeat(12, (index) => placed({ turn: index * 30 }, ray)),
  );
}

export function sparkle(): Drawing {
  return drawing([-10, -10, 20, 20], star(GOLD));
}

export function petal(colour: string): Drawing {
  return drawing([-7, -8, 14, 16], shape('M0 8C-9 2-7-7-3-8L0-5L3-8C7-7 9 2 0 8Z', colour));
}

export function paw(colour: string): Drawing {
  return drawing([-14, -13, 28, 25], pawPrint(colour));
}

/** Faint prints that cross a dark ground from left to right. */
export function pawTrail(): Drawing {
  const step = (x: number, y: number) => placed({ x, y, scale: 1.1, turn: 70 }, pawPrint('#FFFFFF14'));
  return drawing([-15, -50, 159, 65], step(0, 0), step(40, -24), step(88, -10), step(128, -34));
}

export function fish(): Drawing {
  return drawing(
    [1, 2, 28, 16],
    shape('M2 10C7 1 17 1 22 8L28 3V17L22 12C17 19 7 19 2 10Z', GOLD, 1.6),
    dot(8, 9, 1.3, INK),
  );
}
