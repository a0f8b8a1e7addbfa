import { expect, test } from 'vitest';
import { HISTORY_LIMITS } from '../../shared/riddler/results/report.ts';
import { labelledPack } from '../../shared/riddler/testing/labelled-pack.ts';
import { HOUR } from '../clock.ts';
import { ROOM_KEPT_MS } from '../rooms/store.ts';
import { openRoom } from '../rooms/testing/test-player.ts';
import { moveOn, reportOf, UNTIMED } from './testing/games.ts';

const pack = labelledPack([1]);
const historyOf = async ({ browser }) => (await browser.post('/api/results/history', {})).games;
const bestsOf = async ({ browser }) => (await browser.post('/api/results/bests', {})).bests;

async function signUpInRoom(player, name: string) {
  await player.browser.signUp(name, { remember: true });
  await player.reconnect();
  await player.send('join');
}

/** One game of one riddle, from the lobby to the results. */
async function playAlone(player, right: boolean) {
  await player.send('start');
  await player.answer(right);
  await player.send('continue');
  await player.send('dismiss-verdict');
}

async function accountInLobby() {
  const { parlour, players } = await openRoom(['Ann'], { pack, settings: UNTIMED, start: false });
  await signUpInRoom(players[0], 'Ann');
  return { parlour, ann: players[0] };
}

test('an account keeps its games and its best beyond the room, and they go with the account', async () => {
  const { parlour, ann } = await accountInLobby();
  for (const right of [false, true, false]) {
    await playAlone(ann, right);
    await ann.send('play-again');
  }
  const won = { place: 1, score: 100, promotions: 1, right: 1, offered: 1 };
  const second = { game: 2, players: 1, pack: { title: 'Labelled', ladder: ['Level 1'] }, finish: won };
  expect(await historyOf(ann)).toMatchObject([{ game: 3, hosted: true, kept: true }, second, { finish: { right: 0 } }]);

  await parlour.stop();
  await parlour.clock.advance(ROOM_KEPT_MS + HOUR);
  await parlour.start();
  expect(await historyOf(ann)).toMatchObject([{ kept: false }, second, { kept: false }]);
  expect(await bestsOf(ann)).toMatchObject([second]);

  await parlour.db.deleteFrom('accounts').execute();
  for (const table of ['past_games', 'best_games']) {
    expect(await parlour.db.selectFrom(table).selectAll().execute()).toEqual([]);
  }
});

test('a guest who logs in during the game, or at its results, keeps it; a presenter keeps it with no place', async () => {
  const { parlour, players } = await openRoom(['Ann', 'Bo', 'Cy'], { pack, settings: UNTIMED, start: false });
  const [ann, bo, cy] = players;
  await signUpInRoom(ann, 'Ann');
  await ann.send('present', { presenting: true });
  await ann.send('start');
  await bo.answer();
  await signUpInRoom(bo, 'Bo');
  await cy.answer(false);
  await moveOn(ann);
  expect(await cy.browser.post('/api/results/history', {})).toEqual({ ok: false, error: 'not-signed-in' });
  await signUpInRoom(cy, 'Cy');

  expect(await historyOf(ann)).toMatchObject([{ hosted: true, finish: null, players: 2 }]);
  expect(await bestsOf(ann)).toEqual([]);
  expect(await historyOf(bo)).toMatchObject([{ hosted: false, finish: { place: 1 } }]);
  expect(await historyOf(cy)).toMatchObject([{ finish: { place: 2 } }]);

  const laptop = parlour.browser();
  await laptop.logIn('Cy');
  expect(await reportOf({ browser: laptop, view: cy.view })).toMatchObject({ you: { name: 'Cy' } });
  await cy.browser.signUp('Someone else');
  expect(await reportOf(cy)).toEqual({ ok: false, error: 'no-such-results' });
});

test('a game that ends before any riddle is played is in nobody’s history', async () => {
  const { ann } = await accountInLobby();
  await ann.send('start');
  await ann.send('end');
  expect(await historyOf(ann)).toEqual([]);
});

test('past the limit the oldest game is forgotten', async () => {
  const { parlour, ann } = await accountInLobby();
  await playAlone(ann, true);
  const row = await parlour.db.selectFrom('past_games').selectAll().executeTakeFirst();
  const older = Array.from({ length: HISTORY_LIMITS.games - 1 }, (_, index) => ({ ...row, ended_at: index }));
  await parlour.db.insertInto('past_games').values(older).execute();
  await ann.send('play-again');
  await playAlone(ann, true);
  const ends = await parlour.db.selectFrom('past_games').select('ended_at').orderBy('ended_at').execute();
  expect(ends).toHaveLength(HISTORY_LIMITS.games);
  expect(ends[0]).toEqual({ ended_at: 1 });
});
