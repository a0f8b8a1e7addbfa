// What is really on the screen, read from screenshots.
import { expect, type Page } from '@playwright/test';
import { PNG } from 'pngjs';

const isPaper = ([red, green, blue]) => red > 235 && green > 225 && blue > 200;
const isRed = ([red, green, blue]) => red > 160 && green < 120 && blue < 120;
const isBlack = ([red, green, blue]) => red < 110 && green < 100 && blue < 130;

/** The colours in a box, or in the middle of it. */
function coloursIn(shot: PNG, { x, y, width, height }, margin = 0) {
  const colours = [];
  for (let row = Math.ceil(y + margin * height); row < y + (1 - margin) * height; row++) {
    for (let column = Math.ceil(x + margin * width); column < x + (1 - margin) * width; column++) {
      const at = 4 * (row * shot.width + column);
      colours.push([...shot.data.subarray(at, at + 3)]);
    }
  }
  return colours;
}

const shoot = async (page: Page) => PNG.sync.read(await page.screenshot({ scale: 'css' }));

/** Wherever the twin has a tableau pile's top card, the screen has paper with ink of that card's colour. */
export async function expectCardsDrawn(page: Page) {
  const undrawn = async () => {
    const cards = await page
      .locator('[data-pile^="t"] [data-card]:last-of-type')
      .evaluateAll((tops) =>
        tops.map((top) => ({ name: top.dataset.card, box: top.getBoundingClientRect().toJSON() })),
      );
    if (cards.length === 0) return ['any'];
    const shot = await shoot(page);
    const isDrawn = ({ name, box }) => {
      const colours = coloursIn(shot, box, 0.1);
      const share = (test) => colours.filter(test).length / colours.length;
      return share(isPaper) > 0.15 && share(/[DH]/.test(name) ? isRed : isBlack) > 0.01;
    };
    return cards.filter((card) => !isDrawn(card)).map(({ name }) => name);
  };
  await expect.poll(undrawn, 'cards that are not drawn').toEqual([]);
}

/** With the HTML out of the way, the canvas alone shows a picture and not a bare ground. */
export async function expectArtDrawn(page: Page) {
  const fade = (to: string) => page.locator('#ui').evaluate(({ style }, to) => style.setProperty('opacity', to), to);
  const shades = async () => new Set(new Uint32Array(Uint8Array.from((await shoot(page)).data).buffer)).size;
  await expect(page.locator('#loading')).toHaveCount(0);
  await fade('0');
  await expect.poll(shades, 'colours on the canvas').toBeGreaterThan(100);
  await fade('');
}

/** A canvas gives out only the kind of context that it has already. */
export const rendererOf = (page: Page) =>
  page.locator('#game canvas').evaluate((canvas) => (canvas.getContext('2d') ? 'Canvas' : 'WebGL'));
