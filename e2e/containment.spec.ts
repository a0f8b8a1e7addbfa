import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { signUp } from './support/entrance.ts';
import { test as base, expect } from './support/fixtures.ts';
import {
  editorOf,
  entries,
  findings,
  openWorkshop,
  promptOf,
  runLine,
  runScript,
  showPart,
} from './support/workshop.ts';

/** The parlour is reached through a relay, which keeps every byte that the browser sends it. */
const test = base.extend<{ relay: { url: string; heard(): string } }>({
  contextOptions: { reducedMotion: 'reduce' },
  // Firefox reports each request that it stops as an error of the page.
  expectedErrors: /healthz\?escaped-by-/,
  relay: async ({ parlour }, use) => {
    const sockets = [];
    let heard = '';
    const relay = createServer((browser) => {
      const server = connect(Number(new URL(parlour.url).port), '127.0.0.1');
      sockets.push(browser, server);
      for (const socket of [browser, server]) socket.on('error', () => socket.destroy());
      browser.on('data', (bytes) => {
        heard += bytes;
      });
      browser.pipe(server).pipe(browser);
    }).listen(0, '127.0.0.1');
    await once(relay, 'listening');
    await use({ url: `http://127.0.0.1:${relay.address().port}`, heard: () => heard });
    for (const socket of sockets) socket.destroy();
    relay.close();
  },
  baseURL: ({ relay }, use) => use(relay.url),
});

const gameWith = (top: string, spec = '') => `${top}
export default { api: 1, id: 'probe', rules: 1, name: 'Probe', create(table) {
  const stock = table.pile('stock', { ${spec} });
  return { deal: (deck) => table.transfer({ cards: deck, to: stock }), won: () => false };
} }`;

/** Source that tries each way out, and resolves to the names of those that were open. */
const escapes = (site: string) => `(async () => {
  const scope = Function('return this')();
  const opened = (thing) => new Promise((resolve, reject) => {
    thing.onopen = thing.onload = thing.onsuccess = resolve;
    thing.onerror = reject;
  });
  const url = (way) => '${site}/healthz?' + ['escaped', 'by', way].join('-');
  const ways = {
    fetch: () => scope.fetch(url('fetch'), { mode: 'no-cors', credentials: 'include' }),
    xhr: () => { const xhr = new scope.XMLHttpRequest(); xhr.open('GET', url('xhr')); xhr.send(); return opened(xhr); },
    socket: () => opened(new scope.WebSocket(url('socket').replace('http', 'ws'))),
    events: () => opened(new scope.EventSource(url('events'))),
    scripts: () => scope.importScripts(url('scripts')),
    module: () => import(url('module')),
    indexedDB: () => opened(scope.indexedDB.open('probe')),
    caches: () => scope.caches.keys(),
    files: () => scope.navigator.storage.getDirectory(),
    localStorage: () => scope.localStorage.length,
    cookies: () => scope.document.cookie,
    page: () => scope.parent.document,
  };
  const tried = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
  return 'open: [' + Object.keys(ways).filter((_, index) => tried[index].status === 'fulfilled') + ']';
})()`;

/** Runs source in a plain worker of that frame, which has all that the browser gives a worker. */
const inFullWorker = (frame, source: string) =>
  frame.evaluate((source) => {
    const worker = new Worker(URL.createObjectURL(new Blob([`${source}.then(postMessage)`])));
    return new Promise((resolve) => worker.addEventListener('message', ({ data }) => resolve(data)));
  }, source);

test('neither a script nor a console line can reach the server, the login or storage @firefox', async ({
  page,
  relay,
}) => {
  await signUp(page);
  await openWorkshop(page);
  const attempt = escapes(relay.url);

  await runScript(page, gameWith(`${attempt}.then((open) => { globalThis.found = open })`));
  await expect.poll(() => runLine(page, 'globalThis.found')).toBe("'open: []'");
  await runLine(page, `${attempt}.then((open) => { globalThis.again = open })`);
  await expect.poll(() => runLine(page, 'globalThis.again')).toBe("'open: []'");

  await test.step('the wall itself holds, even for a worker whose globals were left in place', async () => {
    const frame = page.frames().find((each) => each.url().endsWith('/sandbox.html'));
    expect(await inFullWorker(frame, attempt)).toBe('open: []');
    const reaching = () =>
      [() => document.cookie, () => localStorage, () => parent.document].map((way) => {
        try {
          return way();
        } catch (error) {
          return error.name;
        }
      });
    expect(await frame.evaluate(reaching)).toEqual(['SecurityError', 'SecurityError', 'SecurityError']);
  });
  expect(relay.heard()).not.toContain('escaped-by');

  await test.step('the same attempts get through from the page, so they would have been seen', async () => {
    expect(await page.evaluate(attempt)).toMatch(/fetch,xhr,.*indexedDB,caches,files,localStorage,cookies,page/);
    for (const way of ['fetch', 'xhr', 'socket', 'events', 'module'])
      expect(relay.heard()).toContain(`escaped-by-${way}`);
  });
});

test('an endless loop is stopped within two seconds, wherever it is, and nothing is lost', async ({ page }) => {
  await page.clock.install();
  await openWorkshop(page);
  await runLine(page, "const mine = table.pile('mine')");

  await test.step('in a console line, with the page alive meanwhile', async () => {
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
    await promptOf(page).fill('for (;;);');
    await promptOf(page).press('Enter');
    await promptOf(page).pressSequentially('alive');
    await expect(promptOf(page)).toHaveValue('alive');
    await expect(entries(page, 'error')).toHaveCount(0);
    await page.clock.runFor(2000);
    await expect(entries(page, 'error')).toContainText('ran for too long');
    await page.clock.resume();
    expect(await runLine(page, 'mine.id')).toBe("'mine'");
  });

  await test.step('in promises that a line leaves behind', async () => {
    expect(await runLine(page, '(function again() { Promise.resolve().then(again) })()')).toContain('ran for too long');
  });

  await test.step('in a script, which is still there after a reload', async () => {
    await runScript(page, gameWith('// precious', 'badge() { for (;;); }'));
    await expect(findings(page)).toContainText('ran for too long');
    await page.reload();
    await showPart(page, 'Editor');
    await expect(editorOf(page)).toContainText('// precious');
  });
});

test('what comes back from the sandbox is checked, and shown as text', async ({ page }) => {
  await openWorkshop(page);
  const markup = '<img src=x onerror=f()>';
  await runScript(page, gameWith(`console.log('${markup}')`, `badge: () => '${markup}'`));
  expect(await runLine(page, `throw new Error('${markup}')`)).toContain(markup);
  await expect(entries(page, 'printed')).toHaveText(markup);
  await expect(page.locator('[data-pile="stock"]')).toContainText(markup);
  await expect(page.locator('img[src=x]')).toHaveCount(0);

  const forged = "Object.prototype.toJSON = function () { return 'piles' in this ? { piles: [{ id: 7 }] } : this }";
  expect(await runLine(page, `${forged}; stock.x = 1`)).toContain('cannot show');
  await runLine(page, 'stock.x');
  await expect(entries(page, 'result')).toHaveText('0');
});
