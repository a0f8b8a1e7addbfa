// Draws the installed app's icons into public/icons.
import { test } from '@playwright/test';
import { avatar, cat } from '../../client/art/cat.ts';
import { drawing, toSvg } from '../../client/art/drawing.ts';
import { FURS } from '../../client/art/fur.ts';
import { box, placed } from '../../client/art/shapes.ts';

/** A square for the device to cut its own shape from. A maskable icon keeps only a circle of four fifths its width. */
const square = (scale: number) =>
  drawing(
    [-100, -100, 200, 200],
    box([-100, -100, 200, 200], FURS.calico.disc),
    placed({ x: -110 * scale, y: -115 * scale, scale }, cat('calico', 'waving').body),
  );

const ICONS = [
  { name: '192', art: avatar('calico'), size: 192 },
  { name: '512', art: avatar('calico'), size: 512 },
  { name: 'maskable', art: square(0.66), size: 512 },
  { name: 'apple', art: square(0.8), size: 180 },
];

test('icons', async ({ page }) => {
  for (const { name, art, size } of ICONS) {
    await page.setContent(toSvg(art, size, size));
    await page.locator('svg').screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
  }
});
