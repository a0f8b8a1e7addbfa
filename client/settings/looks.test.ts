import { expect, test } from 'vitest';
import { PAPER } from '../art/palette.ts';
import { FELTS } from './looks.ts';

/** Relative luminance, as WCAG 2 defines it. */
function luminance(colour: string): number {
  const [red, green, blue] = [1, 3, 5].map((at) => {
    const share = Number.parseInt(colour.slice(at, at + 2), 16) / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each(Object.entries(FELTS))('paper text has AA contrast all over the %s felt', (_, { centre, edge }) => {
  for (const ground of [centre, edge]) {
    expect((luminance(PAPER) + 0.05) / (luminance(ground) + 0.05)).toBeGreaterThanOrEqual(4.5);
  }
});
