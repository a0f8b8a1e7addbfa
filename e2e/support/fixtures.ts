import { test as base, expect, type Page } from '@playwright/test';
import { watchErrors } from './page-errors.ts';
import { Parlour } from './server.ts';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** `parlour` is one server per worker. Any uncaught error in a page of `context` fails the test. */
export const test = base.extend<{ expectedErrors: RegExp | undefined }, { parlour: Parlour }>({
  expectedErrors: [undefined, { option: true }],
  parlour: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const parlour = await new Parlour().start();
      await use(parlour);
      await parlour.dispose();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ parlour }, use) => use(parlour.url),
  context: async ({ context, expectedErrors }, use) => {
    const expectNoErrors = watchErrors(context, expectedErrors);
    await use(context);
    expectNoErrors();
  },
});

export const expectScene = (page: Page, scene: string) =>
  expect(page.locator('body')).toHaveAttribute('data-scene', scene);
