/**
 * A picture as SVG markup in its own units, from 0,0 to width,height. The same call always gives the same markup,
 * and its ids come from what they name, so any drawings can share a sheet or a page.
 */
export interface Drawing {
  width: number;
  height: number;
  body: string;
}

/** The part of the plane that a drawing shows. */
type Bounds = readonly [left: number, top: number, width: number, height: number];

/** Makes a drawing of fragments, listed from back to front. */
export function drawing([left, top, width, height]: Bounds, ...parts: string[]): Drawing {
  const pen = 'stroke-linecap="round" stroke-linejoin="round"';
  return { width, height, body: `<g transform="translate(${-left} ${-top})" ${pen}>${parts.join('')}</g>` };
}

/** A whole SVG document, stretched to exactly this many pixels. */
export function toSvg({ width, height, body }: Drawing, pixelWidth: number, pixelHeight: number): string {
  const size = `width="${pixelWidth}" height="${pixelHeight}" viewBox="0 0 ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} preserveAspectRatio="none">${body}</svg>`;
}
