import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { openParlour } from '../testing/test-parlour.ts';
import { tempFolder } from '../testing/test-store.ts';

const PAGE = '<!doctype html><title>Parlour</title>';

async function openSite() {
  const root = tempFolder();
  const clientDir = join(root, 'client');
  mkdirSync(join(clientDir, 'assets'), { recursive: true });
  writeFileSync(join(root, 'private.txt'), 'private');
  writeFileSync(join(clientDir, 'index.html'), PAGE);
  writeFileSync(join(clientDir, 'sandbox.html'), '');
  writeFileSync(join(clientDir, 'icon.svg'), '<svg/>');
  writeFileSync(join(clientDir, 'assets/main-a1b2.js'), 'export {};');
  writeFileSync(join(clientDir, 'assets/main-a1b2.js.br'), brotliCompressSync('export {};'));
  writeFileSync(join(clientDir, 'assets/main-a1b2.js.gz'), gzipSync('export {};'));
  const browser = (await openParlour({ clientDir })).browser();
  async function get(path, init?) {
    const response = await browser.fetch(path, init);
    const { status, headers } = response;
    return { status, headers, cache: headers.get('cache-control'), body: await response.text() };
  }
  return { browser, get };
}

test('each scene’s URL gets the page, which is never cached', async () => {
  const { get } = await openSite();
  for (const path of ['/', '/?from=mail', '/play', '/play/', '/play/freecell/617', '/room/MEOW', '/room/MEOW.']) {
    expect(await get(path), path).toMatchObject({ status: 200, cache: 'no-cache', body: PAGE });
  }
});

test('any other page URL gets the page with status 404, also from a browser that has it cached', async () => {
  const { get } = await openSite();
  const headers = { 'if-none-match': (await get('/')).headers.get('etag'), 'cache-control': 'max-age=0' };
  for (const path of ['/nowhere', '/playground', '/no/such/page/', '/apiary?x=a.b']) {
    expect(await get(path), path).toMatchObject({ status: 404, cache: 'no-cache', body: PAGE });
    expect(await get(path, { headers }), path).toMatchObject({ status: 404, body: PAGE });
  }
});

test('a missing file or route gets a plain 404', async () => {
  const { get } = await openSite();
  for (const path of ['/assets/gone.js', '/assets/', '/assets', '/api/nothing', '/api/session/end', '/favicon.ico']) {
    expect(await get(path), path).toMatchObject({ status: 404, cache: null, body: 'Not found' });
  }
  expect(await get('/nowhere', { method: 'POST' })).toMatchObject({ status: 404, body: 'Not found' });
});

test('a malformed URL is the client’s error, and no URL leaves the client’s folder', async () => {
  const { get } = await openSite();
  for (const path of ['/%', '/%00', '/..%2fprivate.txt', '/assets/..%2f..%2fprivate.txt', `/${'x'.repeat(5000)}`]) {
    const { status, body } = await get(path);
    expect([400, 403, 404], path).toContain(status);
    expect(body).not.toBe('private');
  }
});

test('only files with a hash in their name are cached for good', async () => {
  const { get } = await openSite();
  const script = await get('/assets/main-a1b2.js');
  expect(script).toMatchObject({ status: 200, cache: 'public, max-age=31536000, immutable' });
  expect(script.headers.get('content-type')).toContain('javascript');
  expect(await get('/icon.svg')).toMatchObject({ status: 200, cache: 'no-cache' });
});

test('a file goes in the best encoding that the browser takes, and caches are told so', async () => {
  const { get } = await openSite();
  for (const [accepted, sent] of [
    ['gzip, deflate, br', 'br'],
    ['gzip, deflate', 'gzip'],
    ['identity', null],
  ]) {
    const { headers, body, cache } = await get('/assets/main-a1b2.js', { headers: { 'accept-encoding': accepted } });
    expect(Object.fromEntries(headers)).toMatchObject({
      vary: 'accept-encoding',
      'content-type': expect.stringContaining('javascript'),
    });
    expect([headers.get('content-encoding'), body]).toEqual([sent, 'export {};']);
    expect(cache).toContain('immutable');
  }
});

test('the page may use no eval and no other host, and is not forced onto HTTPS', async () => {
  const { browser, get } = await openSite();
  const { headers } = await get('/');
  const { host } = new URL(browser.url);
  const policy = headers.get('content-security-policy');
  expect(policy.split(';')).toEqual(
    expect.arrayContaining([
      "default-src 'self'",
      "img-src 'self' data: blob:",
      `connect-src 'self' ws://${host} wss://${host}`,
    ]),
  );
  expect(policy).not.toMatch(/unsafe|\*|https:|upgrade-insecure-requests/);
  expect(headers.get('strict-transport-security')).toBeNull();
  expect(headers.get('x-content-type-options')).toBe('nosniff');
});

test('the sandbox’s frame alone may use eval, and it has no origin and can load nothing', async () => {
  const { get } = await openSite();
  const policy = (await get('/sandbox.html')).headers.get('content-security-policy');
  expect(policy.split('; ')).toEqual([
    'sandbox allow-scripts',
    "default-src 'none'",
    "script-src 'unsafe-inline' 'unsafe-eval'",
    'worker-src blob:',
    "frame-ancestors 'self'",
  ]);
});

test('/healthz answers, even where the client has not been built', async () => {
  const browser = (await openParlour({ clientDir: join(tempFolder(), 'none') })).browser();
  expect((await browser.fetch('/healthz')).status).toBe(200);
  expect((await browser.fetch('/')).status).toBe(404);
});
