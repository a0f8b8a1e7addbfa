// The first release's database and backup, opened by today's server with its clock set to the day they were made.
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { copyToPostgres, restore } from '../server/backup/restore.ts';
import { DATABASE_FILE } from '../server/db/database.ts';
import { loadDriver } from '../server/db/sqlite.ts';
import { log, open } from '../server/db/testing/open.ts';
import { TestPlayer } from '../server/rooms/testing/test-player.ts';
import { TestClock } from '../server/testing/test-clock.ts';
import { TestParlour } from '../server/testing/test-parlour.ts';
import { freshStore, onPostgres } from '../server/testing/test-store.ts';
import { sample, samplePath, sampleText } from './testing/samples.ts';

const about = sample('1/about.json');
const pack = sample('1/pack.json');
const { madeAt, ...download } = sample('1/account.json');
const account = download.account.id;

async function fromDatabase(store) {
  const file = new (loadDriver())(join(store.dataDir, DATABASE_FILE));
  file.exec(sampleText('1/parlour.sql'));
  file.close();
  if (onPostgres) await copyToPostgres({ ...store, replace: false }, log);
}

const fromBackup = (store) => restore(samplePath('1/parlour.backup'), { ...store, replace: false }, log);

async function serve(fill) {
  const store = await freshStore();
  await fill(store);
  const clock = new TestClock();
  await clock.jump(about.madeAt - clock.now());
  const parlour = new TestParlour({}, store, clock);
  onTestFinished(() => parlour.dispose());
  await parlour.start();
  return parlour;
}

function browserOf(parlour, who: string) {
  const browser = parlour.browser();
  for (const [name, value] of Object.entries(about.cookies[who])) browser.cookies.set(name, { value, attributes: [] });
  return browser;
}

async function expectSolitaire(hana) {
  const synced = await hana.post('/api/saves/sync', { account, since: 0, saves: [], finished: [] });
  const byId = (list) => list.toSorted((a, b) => a.id.localeCompare(b.id));
  expect(byId(synced.saves)).toMatchObject(download.saves.map(({ slot }) => slot));
  expect(byId(synced.results)).toMatchObject(download.results.map(({ result }) => result));
  expect(synced.scripts).toMatchObject([
    { source: sampleText('1/script.js'), game: { info: { name: 'Calculation' } } },
  ]);

  const record = sample('1/record.json');
  const { id } = synced.results.find(({ won }) => won);
  expect(await hana.post('/api/saves/record', { account, id })).toMatchObject({ record });

  const [{ day, game, elapsedMs: ms }] = download.dailyDeals;
  expect(await hana.post('/api/daily/board', { day, game })).toMatchObject({ top: [{ name: 'Hana', place: 1, ms }] });
  expect(await hana.post('/api/daily/calendar', { account })).toMatchObject({
    wins: [{ day, game: 'tripeaks' }],
    recent: [{ deal: { deal: record.deal } }],
  });
}

async function expectRiddles(hana) {
  const [{ id }] = download.packs;
  expect(await hana.post('/api/packs/read', { account, id })).toMatchObject({ pack });
  const { packs } = await (await hana.visit()).request('pack:list', {});
  expect(packs[0]).toMatchObject({ id, title: pack.title, ladder: ['Kitten', 'Mouser'], riddles: 4, own: true });

  const code = about.finishedRoom;
  const played = { code, pack: { title: pack.title }, finish: { place: 1, score: 400, promotions: 2 } };
  expect(await hana.post('/api/results/history', {})).toMatchObject({ games: [{ ...played, kept: true }] });
  expect(await hana.post('/api/results/bests', {})).toMatchObject({ bests: [played] });
  const { report } = await hana.post('/api/results/report', { code });
  expect(report.riddles[0]).toMatchObject({ answer: 'a teapot', solved: 1, mistakes: [{ text: 'a samovar' }] });
  const { players } = await hana.post('/api/results/players', { code, game: 1, from: 0 });
  expect(players[1]).toMatchObject({
    name: 'Tom',
    marks: [{ outcome: 'wrong' }, { points: 100 }, { outcome: 'passed' }],
  });
}

/** Tom has answered the last riddle, and Hana has not. */
async function finishTheGame(browsers) {
  const code = about.playingRoom;
  const [hana, tom] = await Promise.all(browsers.map((browser) => new TestPlayer(browser, pack).reconnect()));
  expect(await hana.send('join', { code })).toMatchObject({
    step: 'asking',
    level: 2,
    you: { host: true, score: 200 },
  });
  expect(await tom.send('join', { code })).toMatchObject({ step: 'waiting', attempt: { text: 'a biscuit' } });
  expect(await hana.answer()).toMatchObject({ step: 'reveal', you: { score: 400 } });
  await hana.send('move-on', { from: 'reveal' });
  expect(await hana.send('dismiss-verdict')).toMatchObject({
    step: 'results',
    standings: [
      { name: 'Hana', score: 400, promotions: 2 },
      { name: 'Tom', score: 200, promotions: 1, lives: 2 },
    ],
  });
  const { you } = await tom.browser.post('/api/results/report', { code });
  expect(you.marks.map(({ text }) => text)).toEqual(['a kettle', 'A cup', 'a biscuit']);
}

test.each([
  ['database', fromDatabase],
  ['backup', fromBackup],
])('the %s opens whole, and its game goes on', async (_, fill) => {
  const parlour = await serve(fill);
  const [hana, tom] = ['hana', 'tom'].map((who) => browserOf(parlour, who));
  const { text } = await hana.post('/api/account/data', { account, from: null });
  expect(JSON.parse(text)).toMatchObject(download);
  expect(await hana.signedInAs()).toBe('Hana');
  const login = await (await parlour.guest()).request('account:login', { name: 'hana', password: about.password });
  expect(login).toMatchObject({ ok: true });

  await expectSolitaire(hana);
  await expectRiddles(hana);
  await finishTheGame([hana, tom]);
});

test.skipIf(onPostgres)('no released migration has been edited: old and new databases have one schema', async () => {
  const schemaOf = async (db) => (await sql`select name, sql from sqlite_master order by name`.execute(db)).rows;
  const store = await freshStore();
  await fromDatabase(store);
  expect(await schemaOf(await open(store))).toEqual(await schemaOf(await open()));
});
