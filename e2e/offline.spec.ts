import { readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { gameIdOf } from '../shared/saves/script.ts';
import { ACES, idOf, scriptOf } from '../shared/saves/testing/samples.ts';
import { test as base } from './support/browsers.ts';
import { askHint, dealLabel } from './support/counsel.ts';
import { button, expectSignedIn, freshName, joinByCode, submitLogin } from './support/entrance.ts';
import { expect, expectScene } from './support/fixtures.ts';
import { drawUpTo, leaveInStorage, setHidden } from './support/saves.ts';
import { Parlour } from './support/server.ts';
import { gameIds, Player } from './support/table.ts';
import { nextBuild } from './support/upgrade.ts';
import { inItsPlace } from './support/wire.ts';

const test = base.extend<{ own: Parlour }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  own: async ({}, use) => {
    const parlour = await new Parlour().start();
    await use(parlour);
    await parlour.dispose();
  },
  baseURL: ({ own }, use) => use(own.url),
});
test.use({ serviceWorkers: 'allow' });

const NEEDS_SERVER = /cannot be reached/;

const untilKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const buildOf = (page: Page) => page.locator('meta[name="build"]').getAttribute('content');
const keptPaths = (page: Page) =>
  page.evaluate(async () => (await (await caches.open('neko-parlour')).keys()).map(({ url }) => new URL(url).pathname));

/** Goes to an address as Back and Forward do, which is quicker than loading the page again. */
const turnTo = (page: Page, path: string) =>
  page.evaluate((path) => {
    history.pushState(null, '', path);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);

test('after one visit solitaire needs no server, and saves sync on its return', async ({
  own,
  startBrowser,
  friend,
}) => {
  const name = freshName();
  let page = await startBrowser();
  await page.goto('/');
  await submitLogin(page, name, { remember: true, by: 'Create account' });
  await expectSignedIn(page, name);
  await untilKept(page);
  await own.kill();

  page = await startBrowser();
  const response = await page.goto('/');
  expect(response.headers()['content-security-policy']).toContain("default-src 'self'");
  await expectSignedIn(page, name);
  await joinByCode(page, 'VCGHF');
  await expect(page.getByRole('alert')).toContainText(NEEDS_SERVER);
  for (const path of ['/room/VCGHF', '/packs', '/riddles', '/daily']) {
    await turnTo(page, path);
    await expect(page.getByText(NEEDS_SERVER).first(), path).toBeVisible();
  }
  for (const game of gameIds()) {
    await turnTo(page, `/play/${game}/1`);
    await expect(page.locator('[data-card]').first(), game).toBeAttached();
  }

  const player = await new Player(page).open('/play/klondike');
  await expect(dealLabel(page)).toContainText('Winnable');
  expect((await askHint(player)).move).toBeTruthy();
  expect(page.workers().map((worker) => worker.url())).toEqual([expect.stringContaining('solver-worker')]);
  await drawUpTo(player, 2);
  await page.reload();
  await expect(player.figure('moves')).toHaveText('2');
  await turnTo(page, '/stats');
  await expectScene(page, 'stats');

  const speak = (languages: string[]) =>
    page.evaluate((value) => {
      Object.defineProperty(navigator, 'languages', { value, configurable: true });
      dispatchEvent(new Event('languagechange'));
    }, languages);
  await speak(['ja']);
  await expect(page.locator('html')).toHaveAttribute('lang', 'ja');
  expect(
    await page.evaluate(async () => (await document.fonts.load('500 1em "Kiwi Maru Interface"', 'あ')).length),
  ).toBe(1);
  await speak(['en']);

  await own.start();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(page.getByText('Everything is saved to your account.')).toBeVisible();
  expect((await keptPaths(page)).filter((path) => /api|build|socket/.test(path))).toEqual([]);
  await friend.goto('/');
  await submitLogin(friend, name);
  await expect(friend.getByText(/2 moves/).first()).toBeVisible();
});

test('the app can be installed, and opens past a broken proxy with its scripts still walled in', async ({
  own,
  page,
}) => {
  const script = { format: 1, slot: scriptOf(1, { [idOf(1)]: 1 }, ACES), synced: false };
  await leaveInStorage(page, { [`script:guest:${idOf(1)}`]: script });
  await page.addInitScript(() => {
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = function (url) {
      window.dealtFirst ??= document.querySelector('[data-card]') !== null;
      return register.call(this, url);
    };
  });
  const player = await new Player(page).open('/play/klondike');
  await untilKept(page);
  expect(await page.evaluate('dealtFirst')).toBe(true);
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest.display).toBe('kStandalone');
  for (const { url, sizes } of manifest.icons) {
    const png = await (await page.request.get(url)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  await devtools.send('Network.clearBrowserCache');

  await own.kill();
  await own.start({ REGISTRATION: 'closed' });
  await page.goto('/');
  await expect(page.getByText('Sign-ups are closed.')).toBeVisible();
  await own.kill();
  const badGateway = (_, response) => response.writeHead(502, { 'content-type': 'text/html' }).end('Bad gateway');
  const hang = () => {};
  for (const answer of [badGateway, hang]) {
    await inItsPlace(own, answer, async () => {
      await page.goto('/');
      await expect(page.getByText('Sign-ups are closed.')).toBeVisible();
    });
  }

  await player.open(`/play/${gameIdOf(idOf(1))}/3`);
  await player.drag('t1>f1');
  await expect(player.figure('moves')).toHaveText('1');
  expect(
    await page
      .locator('iframe')
      .first()
      .evaluate((frame) => frame.contentDocument),
  ).toBeNull();
});

test('an update leaves a game in play alone, and takes over only when it is whole', async ({ own, page, context }) => {
  const player = await new Player(page).open('/play/klondike/7');
  await untilKept(page);
  await drawUpTo(player, 2);
  const [old, oldPaths] = [await buildOf(page), await keptPaths(page)];

  const next = nextBuild(own);
  const editor = join(next.client, oldPaths.find((path) => path.includes('code-view')).replace('assets/', 'assets/0'));
  renameSync(editor, `${editor}.lost`);
  await own.kill();
  await own.start({}, next.main);
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting;
      while (worker?.state === 'installing') await new Promise((changed) => (worker.onstatechange = changed));
      return worker?.state;
    });
  expect(await update()).toBe('redundant');
  await own.kill();
  const other = await context.newPage();
  await other.goto('/play');
  await expectScene(other, 'menu');
  expect(await buildOf(other)).toBe(old);

  renameSync(`${editor}.lost`, editor);
  await own.start({}, next.main);
  await setHidden(page, false);
  const notice = page.getByText('The parlour has been updated.');
  await expect(notice).toBeVisible();
  expect(await update()).toBe('installed');
  await player.button('Hint').click();
  await expect(page.locator('[data-remark="aside"]')).toBeVisible();
  expect(await buildOf(page)).toBe(old);

  // The server no longer has the old Workshop.
  await other.getByRole('link', { name: 'Workshop', exact: true }).click();
  await expect(other.getByRole('navigation', { name: 'Parts of the Workshop' })).toBeVisible();
  await other.close();

  const fresh = readFileSync(join(next.client, 'build.txt'), 'utf8');
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
  await expect(player.figure('moves')).toHaveText('2');
  expect(await buildOf(page)).toBe(fresh);
  await Promise.all([page.waitForResponse('**/build.txt'), setHidden(page, false)]);
  await expect(notice).toBeHidden();

  await own.kill();
  await page.close();
  // The new worker takes over, and sweeps, once it finds no tab open.
  await expect(async () => {
    const tab = await context.newPage();
    await tab.goto('/play');
    const [build, paths] = [await buildOf(tab), await keptPaths(tab)];
    await tab.close();
    expect(build).toBe(fresh);
    expect(paths.filter((path) => path.endsWith('.js') && oldPaths.includes(path))).toEqual([]);
  }).toPass();
});
