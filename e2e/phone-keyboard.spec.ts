import type { Locator, Page } from '@playwright/test';
import { guestField, introduce, nameField, passwordField } from './support/entrance.ts';
import { expect, PHONE } from './support/fixtures.ts';
import { test } from './support/riddler.ts';

const { width, height: TALL } = PHONE.viewport;
/** What is left above the keys: so little that even the shortest riddle leaves the cat no room. */
const LOW = 330;
/** Safari also slides the page up under its bar. */
const SLID = 120;

/** No browser here has an iPhone's keyboard, so this tells the page what Safari would. */
const cover = (page: Page, area: { height: number; offsetTop: number }) =>
  page.evaluate((area) => {
    for (const [name, value] of Object.entries(area)) {
      Object.defineProperty(visualViewport, name, { value, configurable: true });
    }
    visualViewport.dispatchEvent(new Event('resize'));
  }, area);

const KEYBOARDS = {
  'shrinks the window': {
    top: 0,
    raise: (page: Page) => page.setViewportSize({ width, height: LOW }),
    lower: (page: Page) => page.setViewportSize(PHONE.viewport),
  },
  'covers the window': {
    top: SLID,
    raise: (page: Page) => cover(page, { height: LOW, offsetTop: SLID }),
    lower: (page: Page) => cover(page, { height: TALL, offsetTop: 0 }),
  },
};

for (const [kind, { top, raise, lower }] of Object.entries(KEYBOARDS)) {
  test(`fields and the riddle stay in view above a keyboard that ${kind}`, async ({ player, parlour }) => {
    const hana = await player('Hana', { ...PHONE, deviceScaleFactor: 1 });
    const { page } = hana;
    const expectInView = (part: Locator) =>
      expect(async () => {
        const { y, height } = await part.boundingBox();
        expect(y).toBeGreaterThanOrEqual(top);
        expect(y + height).toBeLessThanOrEqual(top + LOW);
      }).toPass({ timeout: 20_000 });
    async function typeIn(field: Locator) {
      await lower(page);
      await field.tap();
      await raise(page);
      await expectInView(field);
    }

    await page.goto(parlour.url);
    for (const field of [page.getByLabel('Room code'), nameField(page), passwordField(page)]) await typeIn(field);
    await hana.press('Host riddles');
    await typeIn(guestField(page));
    await introduce(page, 'Hana');
    await lower(page);
    await page.getByRole('radio', { name: 'No limit' }).check();
    await hana.press('Start riddles');

    await hana.reach(1, 1);
    await expect(page.locator('.cat')).toBeVisible();
    await typeIn(hana.field);
    await expect(page.locator('.cat')).toBeHidden();
    await expectInView(hana.button('Answer'));
    await expect(page.locator('#riddle-question')).toBeInViewport();
    await hana.press('Answer');
    await hana.sees('Type an answer, or pass.');
    await expectInView(hana.field);
    await hana.answer('<b>=1+1</b>');
  });
}
