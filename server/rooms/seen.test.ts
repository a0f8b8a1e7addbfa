import { expect, test } from 'vitest';
import { labelledPack } from '../../shared/riddler/testing/labelled-pack.ts';
import { openParlour } from '../testing/test-parlour.ts';
import { SEEN_KEPT_MS } from './seen.ts';
import { featuresWith, newPlayer } from './testing/test-player.ts';

/** Each level asks one riddle of its twelve. */
const POOL = 12;
const pack = labelledPack([POOL - 2, POOL - 2], { ask: 1 });

async function withAccount() {
  const parlour = await openParlour({ features: featuresWith(pack) });
  const hana = await newPlayer(parlour, pack);
  await hana.browser.signUp('Hana');
  return { parlour, hana: await hana.reconnect() };
}

/** Plays both levels of the game that is waiting in the lobby, and returns their questions. */
async function playThrough(player) {
  const asked = [(await player.send('start')).question];
  await player.answer();
  await player.send('continue');
  asked.push((await player.send('dismiss-verdict')).question);
  await player.answer();
  await player.send('continue');
  return asked;
}

async function playRooms(player, count) {
  const games = [];
  while (games.length < count) {
    await player.send('host');
    games.push(await playThrough(player));
  }
  return games;
}

test('an account meets every riddle before any twice, and then the one it met longest ago', async () => {
  const { parlour, hana } = await withAccount();
  const games = [];
  while (games.length <= POOL) {
    games.push(...(await playRooms(hana, 1)));
    await parlour.clock.advance(1000);
  }
  expect(new Set(games.slice(0, POOL).flat()).size).toBe(2 * POOL);
  expect(games[POOL]).toEqual(games[0]);
});

test('a room of guests who play again is asked nothing twice', async () => {
  const parlour = await openParlour({ features: featuresWith(pack) });
  const tom = await newPlayer(parlour, pack);
  await tom.send('host', { name: 'Tom' });
  const asked = [];
  for (let game = 0; game < POOL; game++) {
    asked.push(...(await playThrough(tom)));
    await tom.send('play-again');
  }
  expect(new Set(asked).size).toBe(2 * POOL);
});

test('an account that joins late is spared its riddles in the levels still to come', async () => {
  const { parlour, hana } = await withAccount();
  const met = (await playRooms(hana, POOL - 1)).map(([, second]) => second);
  const tom = await newPlayer(parlour, pack);
  const { code } = await tom.send('host', { name: 'Tom' });
  await tom.send('start');
  await hana.send('join', { code });
  const { level, question } = await tom.send('skip');
  expect(level).toBe(2);
  expect(met).not.toContain(question);
});

test('what an account has met is forgotten after half a year', async () => {
  const { parlour, hana } = await withAccount();
  await playRooms(hana, 1);
  const rows = () => parlour.db.selectFrom('seen_riddles').selectAll().execute();
  const [{ seen_at }] = await rows();
  await parlour.db
    .updateTable('seen_riddles')
    .set({ seen_at: seen_at - SEEN_KEPT_MS - 1 })
    .where('riddle_id', 'like', '<id 1%')
    .execute();
  await parlour.restart();
  expect((await rows()).map(({ riddle_id }) => riddle_id.slice(0, 5))).toEqual(['<id 2']);
});
