import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContext, chromium, type Page } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium.js';
import { test as base } from './fixtures.ts';
import { watchErrors } from './page-errors.ts';

interface Browsers {
  /** A page in somebody else's browser. */
  friend: Page;
  /** Starts a browser on one profile on disk, quitting the last one first. Returns its page. */
  startBrowser(): Promise<Page>;
}

export const test = base.extend<Browsers>({
  contextOptions: { reducedMotion: 'reduce' },

  friend: async ({ browser, baseURL }, use) => {
    const context = await browser.newContext({ baseURL, reducedMotion: 'reduce' });
    const expectNoErrors = watchErrors(context);
    await use(await context.newPage());
    await context.close();
    expectNoErrors();
  },

  startBrowser: async ({ baseURL }, use) => {
    const profile = mkdtempSync(join(tmpdir(), 'neko-profile-'));
    const checks = [];
    let context: BrowserContext | undefined;
    await use(async () => {
      await context?.close();
      context = await chromium.launchPersistentContext(profile, {
        ...launchOptions(),
        baseURL,
        reducedMotion: 'reduce',
      });
      checks.push(watchErrors(context));
      return context.pages()[0] ?? context.newPage();
    });
    await context?.close();
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    for (const check of checks) check();
  },
});

/** All that a site can keep in a browser, as one text. */
export async function everythingStored(page: Page) {
  const kept = await page.context().storageState({ indexedDB: true });
  const inTab = await page.evaluate(() => [{ ...sessionStorage }, history.state, location.href, window.name]);
  return JSON.stringify([kept, inTab]);
}
