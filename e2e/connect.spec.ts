import type { Page } from '@playwright/test';
import { test } from './support/browsers.ts';
import { holdSocketReply } from './support/delays.ts';
import {
  button,
  expectSignedIn,
  expectSignedOut,
  freshName,
  guestField,
  hostAsGuest,
  introduce,
  joinByCode,
  nameField,
  signUp,
  submitLogin,
} from './support/entrance.ts';
import { expect, expectScene, PHONE } from './support/fixtures.ts';

const seat = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true });

async function openRoom(host: Page) {
  await host.goto('/');
  return hostAsGuest(host, 'Kenji');
}

async function expectInRoom(page: Page, code: string, name: string) {
  await expectScene(page, 'lobby');
  await expect(page).toHaveURL(`/room/${code}`);
  await expect(seat(page, `${name} (you)`)).toBeVisible();
}

/** Notes each scene that the page enters from now on. Returns the way to read the list. */
async function recordScenes(page: Page) {
  const values = await page.evaluateHandle(() => {
    const before = [];
    const observer = new MutationObserver((changes) => before.push(...changes.map(({ oldValue }) => oldValue)));
    observer.observe(document.body, { attributeFilter: ['data-scene'], attributeOldValue: true });
    return before;
  });
  return () => values.evaluate((before) => [...before, document.body.dataset.scene]);
}

test('Connect leads to the Menu from a login, and to the lobby from a room code', async ({ page, friend }) => {
  const code = await openRoom(friend);
  const name = freshName();
  await page.goto('/');
  await expectScene(page, 'title');
  const scenes = await recordScenes(page);

  await submitLogin(page, name, { by: 'Create account' });
  await expectSignedIn(page, name);
  await joinByCode(page, ` ${code.toLowerCase()}`);
  await expectInRoom(page, code, name);
  expect(await scenes()).toEqual(['title', 'connect', 'menu', 'connect', 'lobby']);
});

test.describe('a room link opened while signed out', () => {
  test('ends in that room after a login, a wrong password notwithstanding', async ({ page, friend }) => {
    const name = await signUp(friend);
    await button(friend, 'Log out').click();
    await expectSignedOut(friend);
    const code = await hostAsGuest(friend, 'Kenji');

    await page.goto(`/room/${code}`);
    await submitLogin(page, name, { password: 'not the password' });
    await expect(page.getByRole('alert')).toContainText('do not match');
    const scenes = await recordScenes(page);
    await submitLogin(page, name);
    await expectInRoom(page, code, name);
    expect(await scenes()).toEqual(['title', 'connect', 'connect', 'lobby']);
  });

  test('ends in that room after creating an account', async ({ page, friend }) => {
    const code = await openRoom(friend);
    const name = freshName();
    await page.goto(`/room/${code}`);
    await submitLogin(page, name, { by: 'Create account' });
    await expectInRoom(page, code, name);
  });

  test('says so if there is no such room', async ({ page }) => {
    await page.goto('/room/AAAAA');
    await expect(page.getByLabel('Room code')).toHaveAccessibleDescription(/No room has that code/);
    await expect(guestField(page)).toHaveCount(0);
  });

  test.describe('on a phone', () => {
    test.use(PHONE);

    test('seats a guest without scrolling, and does not ask again after a reload', async ({ page, friend }) => {
      const code = await openRoom(friend);
      await page.goto(`/room/${code}`);
      await expect(page.getByText(`room ${code}`)).toBeInViewport();
      await expect(button(page, 'Join the room')).toBeInViewport({ ratio: 1 });
      await expect(page.locator('input:focus')).toHaveCount(0);

      await guestField(page).fill('<i>Yuki</i>');
      await button(page, 'Join the room').tap();
      await expectInRoom(page, code, '<i>Yuki</i>');
      await expect(seat(friend, '<i>Yuki</i>')).toHaveText('<i>Yuki</i>');
      await page.reload();
      await expectInRoom(page, code, '<i>Yuki</i>');
    });
  });
});

test('a guest hears of a wrong code first, then of a name in use, and keeps their cat', async ({ page, friend }) => {
  const code = await openRoom(friend);
  await page.goto('/play');
  await joinByCode(page, 'AAAAA');
  await expect(page.getByRole('alert')).toContainText('No room has that code');
  await expect(page.getByLabel('Room code')).toHaveValue('AAAAA');
  await expectScene(page, 'menu');

  await joinByCode(page, code);
  await page.getByRole('radio', { name: 'Siamese' }).check();
  await introduce(page, 'KENJI');
  await expect(guestField(page)).toHaveAccessibleDescription(/has that name already/);
  await expect(guestField(page)).toHaveValue('KENJI');
  await introduce(page, 'Yuki');
  await expectInRoom(page, code, 'Yuki');

  await page.goto('/');
  await button(page, 'Host riddles').click();
  await expect(guestField(page)).toHaveValue('Yuki');
  await expect(guestField(page)).toBeFocused();
  await expect(page.getByRole('radio', { name: 'Siamese' })).toBeChecked();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Host riddles')).toBeFocused();
});

test('a seat won by a reply that comes after Escape is given up', async ({ page, friend }) => {
  const code = await openRoom(friend);
  const { held } = await holdSocketReply(page, 'room:join');
  const name = await signUp(page);
  await joinByCode(page, code);
  const { release } = await held;
  await expect(friend.getByRole('listitem', { name })).toBeVisible();

  await page.keyboard.press('Escape');
  await expect(page.getByLabel('Room code')).toHaveValue(code);
  release();
  await expect(friend.getByRole('listitem', { name })).toHaveCount(0);
  await expectScene(page, 'menu');
});

test('a link that drops before the reply returns with the reason, and the next try works', async ({ page, friend }) => {
  const name = await signUp(friend);
  const { held } = await holdSocketReply(page, 'account:login');
  await page.goto('/');
  await submitLogin(page, name);
  await (await held).dropLink();

  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await expect(nameField(page)).toHaveValue(name);
  await submitLogin(page, name);
  await expectSignedIn(page, name);
});

test('Back, Forward and reload behave as on any site, and never show Connect again', async ({ page }) => {
  const name = await signUp(page);
  await expect(page).toHaveURL('/play');
  const scenes = await recordScenes(page);
  const tile = page.getByRole('link', { name: 'FreeCell' });
  await expect(tile).toHaveAttribute('href', '/play/freecell');
  await tile.click();
  await expectScene(page, 'table');

  await page.goBack();
  await expectScene(page, 'menu');
  await page.goBack();
  await expect(page.getByRole('heading', { name: `Hello, ${name}!` })).toBeVisible();
  await page.goForward();
  await expectScene(page, 'menu');
  expect(await scenes()).toEqual(['menu', 'table', 'menu', 'title', 'menu']);
  await page.reload();
  await expectSignedIn(page, name);
});

test('a guest reaches a table without a word to the server', async ({ page }) => {
  const calls = [];
  page.on('request', (request) => /\/(api|socket\.io)\//.test(request.url()) && calls.push(request.url()));
  page.on('websocket', (socket) => calls.push(socket.url()));
  await page.goto('/');
  await button(page, 'Play solitaire').click();
  await page.getByRole('link', { name: 'Klondike' }).click();
  await expectScene(page, 'table');
  expect(calls).toEqual([]);
});
