import type { Page } from '@playwright/test';
import { button, nameField, passwordField } from './support/entrance.ts';
import { test as base, expect, expectScene } from './support/fixtures.ts';
import { expectCardsDrawn } from './support/pixels.ts';
import { Contestant } from './support/riddler.ts';
import { Player, replay } from './support/table.ts';

const FAULT = 'A fault put in by the test';

/** Errors are expected here, so `errors` collects them in place of the usual check that there are none. */
const test = base.extend<{ errors: string[] }>({
  context: async ({ browser, baseURL }, use) => {
    const context = await browser.newContext({ baseURL, reducedMotion: 'reduce', serviceWorkers: 'block' });
    await use(context);
    await context.close();
  },
  errors: async ({ context }, use) => {
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().message));
    await use(errors);
  },
});

/** Makes one of the browser's methods throw as it returns, the next time or `always`. */
const sabotage = (page: Page, owner: string, method: string, { always = false } = {}) =>
  page.evaluate(
    ([owner, method, always, fault]) => {
      const { prototype } = window[owner];
      const sound = prototype[method];
      prototype[method] = function (...given) {
        // Playwright's own code may come here too.
        if (!new Error().stack.includes('/assets/')) return sound.apply(this, given);
        if (!always) prototype[method] = sound;
        sound.apply(this, given);
        throw new Error(fault);
      };
    },
    [owner, method, always, FAULT],
  );

/** Playwright's own clock would catch what a frame's callback throws, and the page would never hear of it. */
const skipAhead = (page: Page, ms: number) =>
  page.evaluate((ms) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + ms;
  }, ms);

const notice = (page: Page) => page.getByText('Something slipped');

/** Does something that meets a fault, and waits until a new canvas has taken the old one's place. */
async function recoversFrom(page: Page, [owner, method]: string[], act: () => Promise<unknown>) {
  // Mishaps that come far apart do not add up.
  await skipAhead(page, 31_000);
  await page.keyboard.press('Shift');
  await page.locator('#ui .scene').evaluate((scene) => scene.classList.add('old'));
  const thrown = page.waitForEvent('pageerror');
  await sabotage(page, owner, method);
  await act();
  expect((await thrown).message).toBe(FAULT);
  await expect(page.locator('#ui .scene:not(.old)')).toBeAttached();
  await expect(notice(page)).toBeVisible();
  await expect(page.locator('#ui .scene, canvas')).toHaveCount(2);
}

const freecell = (...moves) => replay({ game: 'freecell', deal: 1, moves }).piles;

test('the table is rebuilt with its game after an exception anywhere, until one keeps coming back', async ({
  page,
  errors,
}) => {
  const player = await new Player(page).open('/play/freecell/1');
  await player.drag('t6>c1');
  const expectGame = async (...moves) => {
    await player.expectPiles(freecell(...moves));
    await expectCardsDrawn(page);
  };
  await expectGame('t6>c1');

  await test.step('errors that are not ours, or harmless, change nothing', async () => {
    await player.carry('t6>c2');
    await page.evaluate(() => {
      setTimeout(() => document.querySelector('an-extension').remove());
      void Promise.reject(new Error('An extension’s promise'));
      dispatchEvent(
        new ErrorEvent('error', { message: 'ResizeObserver loop completed with undelivered notifications.' }),
      );
    });
    await expect.poll(() => errors.length).toBeGreaterThan(0);
    await page.mouse.up();
    await expectGame('t6>c1', 't6>c2');
    await expect(notice(page)).toBeHidden();
    errors.length = 0;
  });

  const faults: [string, string[], () => Promise<unknown>][] = [
    ['a step', ['CanvasRenderingContext2D', 'fillRect'], () => page.setViewportSize({ width: 1000, height: 700 })],
    ['a pointer handler', ['Element', 'setPointerCapture'], () => player.tap('t1')],
    ['a render', ['Document', 'createElementNS'], () => page.keyboard.press('?')],
    ['a promise', ['HTMLCanvasElement', 'getContext'], () => page.setViewportSize({ width: 800, height: 600 })],
  ];
  for (const [place, method, act] of faults) {
    await test.step(`in ${place}`, async () => {
      await recoversFrom(page, method, act);
      await expectGame('t6>c1', 't6>c2');
    });
  }

  await test.step('in a scene’s constructor, and as a scene is entered', async () => {
    await recoversFrom(page, ['MutationObserver', 'observe'], () => player.button('Menu').click());
    await expectScene(page, 'menu');
    await expect(page.getByRole('heading', { name: 'Solitaire Pack' })).toBeVisible();
    await recoversFrom(page, ['Element', 'append'], () => page.goBack());
    await expectGame('t6>c1', 't6>c2');
    await player.button('Undo').click();
    await player.drag('t1>c3');
    await expectGame('t6>c1', 't1>c3');
    expect(errors).toEqual(Array(6).fill(FAULT));
  });

  await test.step('one that keeps coming back ends in a panel', async () => {
    await sabotage(page, 'CanvasRenderingContext2D', 'fillRect', { always: true });
    await page.setViewportSize({ width: 900, height: 600 });
    await expect(page.getByRole('heading', { name: 'The cat is in a tangle' })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Go to the Menu' })).toHaveAttribute('href', '/play');
    await expect(button(page, 'Reload')).toBeFocused();
    await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
    await expectGame('t6>c1', 't1>c3');
    expect(errors.length).toBeLessThan(12);
  });
});

test('typed text and a seat in a room outlast an exception', async ({ page, parlour, errors }) => {
  const step = ['CanvasRenderingContext2D', 'fillRect'];
  const resize = (width: number) => () => page.setViewportSize({ width, height: 700 });
  await page.goto('/');
  await nameField(page).fill('Hana');
  await passwordField(page).fill('plum blos');
  await recoversFrom(page, step, resize(1000));
  await page.keyboard.type('som');
  await expect(nameField(page)).toHaveValue('Hana');
  await expect(passwordField(page)).toHaveValue('plum blossom');

  const hana = new Contestant(page, 'Hana');
  await hana.host(parlour.url);
  // This is met in the handler of the packet that starts the game.
  await recoversFrom(page, ['AbortController', 'abort'], () => hana.press('Start riddles'));
  await hana.solve(1, 1);
  await hana.press('Continue');
  const riddle = await hana.reach(1, 2);
  await hana.field.fill(riddle.answers[0]);
  await recoversFrom(page, step, resize(900));
  expect(await hana.reach(1, 2)).toBe(riddle);
  await expect(hana.field).toHaveValue(riddle.answers[0]);
  await hana.press('Answer');
  await hana.sees('Correct!');
  expect(hana.timesSent('room:leave')).toBe(0);
  expect(errors).toEqual(Array(3).fill(FAULT));
});
