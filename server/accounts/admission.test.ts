import { expect, test } from 'vitest';
import type { Feature } from '../feature.ts';
import { openParlour } from '../testing/test-parlour.ts';
import { accounts } from './accounts.ts';

/** A parlour that can say who a handler takes a socket to be. */
async function openWithMirror() {
  let seen: unknown;
  const mirror: Feature = ({ sockets }) => {
    sockets.handle('room:leave', async (_, { guestId, account }) => {
      seen = { guestId, account };
      return { ok: true };
    });
    return {};
  };
  const parlour = await openParlour({ features: [accounts, mirror] });
  async function identityOf(socket) {
    expect(await socket.request('room:leave', { code: '' })).toEqual({ ok: true });
    return seen;
  }
  return { parlour, identityOf };
}

test('a socket without cookies, or with made-up ones, is nobody', async () => {
  const { parlour, identityOf } = await openWithMirror();
  const browser = parlour.browser();
  const { id } = await parlour.browser().signUp('Tama');
  const claims = { auth: { guestId: 'me', account: { id, name: 'Tama' } } };
  expect(await identityOf(await browser.connect(claims))).toEqual({ guestId: null, account: null });

  browser.cookies.set('neko_guest', { value: '%E0%A4%A', attributes: [] });
  browser.cookies.set('neko_login', { value: id, attributes: [] });
  expect(await identityOf(await browser.connect())).toEqual({ guestId: null, account: null });
});

test('each browser has a lasting guest id, which is not its cookie', async () => {
  const { parlour, identityOf } = await openWithMirror();
  const browser = parlour.browser();
  const { guestId } = await identityOf(await browser.visit());
  const { value, attributes } = browser.cookies.get('neko_guest');
  expect(attributes.toSorted()).toEqual(['httponly', 'max-age=34560000', 'path=/', 'samesite=lax']);
  expect(guestId).toMatch(/^.{43}$/);
  expect(guestId).not.toBe(value);
  expect((await identityOf(await parlour.guest())).guestId).not.toBe(guestId);

  browser.relaunch();
  await parlour.restart();
  expect(await identityOf(await browser.visit())).toEqual({ guestId, account: null });
});

test('a login shows only on sockets opened after it, and never changes the guest id', async () => {
  const { parlour, identityOf } = await openWithMirror();
  const browser = parlour.browser();
  const before = await browser.visit();
  const { guestId } = await identityOf(before);

  const account = await browser.signUp('Tama');
  expect(await identityOf(before)).toEqual({ guestId, account: null });
  expect(await identityOf(await browser.visit())).toEqual({ guestId, account });

  await browser.post('/api/session/end', {});
  expect(await identityOf(await browser.visit())).toEqual({ guestId, account: null });
});
