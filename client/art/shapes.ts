// SVG fragments. `outline` is the width of an ink edge; without it a shape has none.
import { INK } from './palette.ts';

/** The ink edge of furniture and props. */
export const OUTLINE = 3.5;

export type Rect = readonly [x: number, y: number, width: number, height: number, radius?: number];

const paint = (fill: string, outline: number) =>
  outline ? `fill="${fill}" stroke="${INK}" stroke-width="${outline}"` : `fill="${fill}"`;

const pen = (colour: string, width: number) => `fill="none" stroke="${colour}" stroke-width="${width}"`;

const rect = ([x, y, width, height, radius = 0]: Rect, style: string) =>
  `<rect x="${x}" y="${y}" width="${Math.max(0, width)}" height="${Math.max(0, height)}" rx="${radius}" ${style}/>`;

export const shape = (path: string, fill: string, outline = 0) => `<path d="${path}" ${paint(fill, outline)}/>`;

export const oval = (x: number, y: number, radiusX: number, radiusY: number, fill: string, outline = 0) =>
  `<ellipse cx="${x}" cy="${y}" rx="${radiusX}" ry="${radiusY}" ${paint(fill, outline)}/>`;

export const dot = (x: number, y: number, radius: number, fill: string, outline = 0) =>
  oval(x, y, radius, radius, fill, outline);

export const box = (area: Rect, fill: string, outline = 0) => rect(area, paint(fill, outline));

export const line = (path: string, colour: string, width: number) => `<path d="${path}" ${pen(colour, width)}/>`;

export const ring = (x: number, y: number, radius: number, colour: string, width: number) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" ${pen(colour, width)}/>`;

export const frame = (area: Rect, colour: string, width: number) => rect(area, pen(colour, width));

/** A thick line with an ink edge: a tail, a cord, a straw. */
export const tube = (path: string, colour: string, width: number, outline = OUTLINE) =>
  line(path, INK, width + 2 * outline) + line(path, colour, width);

export const layers = (...parts: string[]) => parts.join('');

export const repeat = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

export const transformed = (transform: string, ...parts: string[]) =>
  `<g transform="${transform}">${parts.join('')}</g>`;

/** Puts a fragment's origin at x, y. `turn` is in degrees, clockwise. */
export const placed = ({ x = 0, y = 0, scale = 1, turn = 0 }, ...parts: string[]) =>
  transformed(`translate(${x} ${y}) rotate(${turn}) scale(${scale})`, ...parts);

export const faded = (opacity: number, part: string) => `<g opacity="${opacity}">${part}</g>`;

export const dashed = (dash: number, gap: number, part: string) => `<g stroke-dasharray="${dash} ${gap}">${part}</g>`;

/** A ring of evenly spaced dots, about `gap` apart. */
export function dottedRing(radius: number, colour: string, width: number, gap: number): string {
  const around = 2 * Math.PI * radius;
  return dashed(0.1, around / Math.round(around / gap) - 0.1, ring(0, 0, radius, colour, width));
}
