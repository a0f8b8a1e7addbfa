// Grounds that fill a box of any size, given in CSS pixels.
import { randomStream } from '../../shared/random.ts';
import { type Drawing, drawing } from './drawing.ts';
import { lamplit, tiled } from './fills.ts';
import { star, waveBand } from './motifs.ts';
import { INK, LACQUER, LIT_FELT, NIGHT, SHADOW, WALL } from './palette.ts';
import { box, dashed, faded, frame, line, placed, repeat, ring } from './shapes.ts';

const clamp = (value: number, least: number, most: number) => Math.min(most, Math.max(least, value));

export function felt(width: number, height: number, { centre, edge } = { centre: LIT_FELT, edge: '#175442' }): Drawing {
  const all = [0, 0, width, height] as const;
  const hoop = (x: number, y: number) => ring(x, y, 32, '#FFFFFF09', 1.5);
  return drawing(
    all,
    lamplit(all, centre, edge),
    tiled(all, [64, 64], hoop(0, 0), hoop(64, 0), hoop(0, 64), hoop(64, 64), hoop(32, 32)),
  );
}

/** A dashed frame just inside the box, and nothing else. */
export function stitching(width: number, height: number): Drawing {
  const inset = clamp(Math.min(width, height) / 46, 6, 16);
  const seam = frame([inset, inset, width - 2 * inset, height - 2 * inset, 20], '#E9C878', 2);
  return drawing([0, 0, width, height], faded(0.45, dashed(7, 7, seam)));
}

export function wall(width: number, height: number): Drawing {
  const all = [0, 0, width, height] as const;
  return drawing(all, box(all, WALL), tiled(all, [40, 40], box([0, 0, 20, 40], '#E8BE83')));
}

function sea(width: number, height: number, ground: string, thread: string): string {
  const radius = Math.round(clamp(width / 38, 26, 48));
  const depth = Math.min(3.6 * radius, height / 4);
  return placed({ y: height - depth }, waveBand(width, depth, { radius, ground, thread, threadWidth: 1.6 }));
}

/** One fixed patch of sky, repeated, so that stars stay put when the window is resized. */
function stars(width: number, height: number): string {
  const random = randomStream(7);
  const cell = 120;
  const columns = 7;
  const rows = 5;
  const within = (index: number) => Math.round((index + 0.05 + 0.9 * random()) * cell);
  const patch = repeat(columns * rows, (index) =>
    placed(
      { x: within(index % columns), y: within(Math.floor(index / columns)), scale: 0.2 + 0.3 * random() },
      star('#6672B0'),
    ),
  );
  return tiled([0, 0, width, height], [columns * cell, rows * cell], patch);
}

export function night(width: number, height: number): Drawing {
  const all = [0, 0, width, height] as const;
  return drawing(all, box(all, NIGHT), stars(width, height), sea(width, height, '#2C366D', '#3C4888'));
}

export function lacquer(width: number, height: number): Drawing {
  const all = [0, 0, width, height] as const;
  return drawing(all, box(all, LACQUER), sea(width, height, '#9E3023', '#C9583C'));
}

/** The cloth edges of the mats, which spread towards the viewer. */
function matEdges(width: number, height: number): string {
  const mats = Math.max(2, Math.round(width / 320));
  const splay = Math.min(0.27 * width, 0.7 * height);
  return repeat(mats + 1, (index) => {
    const side = (2 * index) / mats - 1;
    return line(`M${width * (0.5 + 0.45 * side)} 0l${side * splay} ${height}`, '#7C8A55', 7);
  });
}

export function tatami(width: number, height: number): Drawing {
  const all = [0, 0, width, height] as const;
  return drawing(
    all,
    box(all, '#DCC98C'),
    tiled(all, [60, 6], box([0, 0, 60, 1.5], '#D0BB7A')),
    matEdges(width, height),
    box([0, 0, width, 12], SHADOW),
    box([0, 0, width, 4], INK),
  );
}
