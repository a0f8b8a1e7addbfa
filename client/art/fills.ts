// Fragments that need an SVG definition, and so an id: clips, patterns and gradients.
import { box, type Rect } from './shapes.ts';

/** A short name that depends on the content alone (two 32-bit multiplicative hashes). */
function idOf(content: string): string {
  let first = 0x811c9dc5;
  let second = 0x9e3779b9;
  for (let index = 0; index < content.length; index++) {
    first = Math.imul(first ^ content.charCodeAt(index), 0x01000193);
    second = Math.imul(second ^ content.charCodeAt(index), 0x5bd1e995) ^ (second >>> 15);
  }
  return `art-${(first >>> 0).toString(36)}-${(second >>> 0).toString(36)}`;
}

function define(tag: string, attributes: string, content: string): [definition: string, reference: string] {
  const id = idOf(tag + attributes + content);
  return [`<${tag} id="${id}" ${attributes}>${content}</${tag}>`, `url(#${id})`];
}

/** Shows only what lies inside `region`, which is one plain shape. */
export function clipped(region: string, ...parts: string[]): string {
  const [definition, reference] = define('clipPath', 'clipPathUnits="userSpaceOnUse"', region);
  return `${definition}<g clip-path="${reference}">${parts.join('')}</g>`;
}

/** Fills an area with copies of a tile, counted from the origin. */
export function tiled(area: Rect, [width, height]: readonly [number, number], ...tile: string[]): string {
  const attributes = `width="${width}" height="${height}" patternUnits="userSpaceOnUse"`;
  const [definition, reference] = define('pattern', attributes, tile.join(''));
  return definition + box(area, reference);
}

/** Fills an area as if a lamp hung a little above its middle. */
export function lamplit(area: Rect, centre: string, edge: string): string {
  const stops = `<stop stop-color="${centre}"/><stop offset="1" stop-color="${edge}"/>`;
  const [definition, reference] = define('radialGradient', 'cx=".5" cy=".38" r=".75"', stops);
  return definition + box(area, reference);
}
