import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { packFormat } from '../../shared/riddler/pack.ts';
import { DAY, HOUR, MINUTE } from '../clock.ts';
import { defaultPack } from '../packs/built-in.ts';
import { openParlour } from '../testing/test-parlour.ts';
import { breakUpdates } from '../testing/test-store.ts';
import { MAX_UNFINISHED_ROOMS } from './opening.ts';
import { sweepRooms } from './store.ts';
import { featuresWith, newPlayer, openRoom, wait } from './testing/test-player.ts';

const rows = (parlour, table) => parlour.db.selectFrom(table).selectAll().execute();

const breakWrites = ({ db }) => breakUpdates(db, 'rooms');

test.each([
  ['a second', 1000],
  ['a day', DAY],
])('a server down for %s loses no answer and none of the time left', async (_, downtime) => {
  const { parlour, players } = await openRoom(['Hana', 'Tom']);
  const [hana, tom] = players;
  await wait(parlour, 10_000, players);
  const { attempt } = await hana.answer();
  await parlour.stop();
  await parlour.clock.jump(downtime);
  await parlour.start();
  await parlour.clock.advance(MINUTE / 30);

  expect(await (await hana.reconnect()).look()).toMatchObject({ step: 'waiting', attempt, crowd: { total: 2 } });
  await wait(parlour, 12_000, [hana]);
  expect(await (await tom.reconnect()).look()).toMatchObject({ step: 'asking', timer: { leftMs: 23_000 } });
});

test('a deadline set before a restart fires after it', async () => {
  const { parlour, players } = await openRoom(['Hana'], { settings: { timeLimitSeconds: 5 } });
  await parlour.restart();
  await parlour.clock.advance(5200);
  expect(JSON.parse((await rows(parlour, 'rooms'))[0].state).phase.name).toBe('reveal');
  expect((await (await players[0].reconnect()).look()).attempt.outcome).toBe('timed-out');
});

test('time in which the machine slept is not counted', async () => {
  const { parlour, players } = await openRoom(['Hana', 'Tom']);
  await players[0].answer();
  await parlour.clock.jump(HOUR);
  await players[0].look();
  expect(await players[1].look()).toMatchObject({ step: 'asking', frozen: false, timer: { leftMs: 45_000 } });
});

test('a failed write is refused, shown to nobody, and costs no time', async () => {
  const { parlour, players } = await openRoom(['Hana', 'Tom']);
  const [hana, tom] = players;
  const mend = await breakWrites(parlour);
  const text = hana.riddle.answers[0];
  expect(await hana.request('answer', { text })).toEqual({ ok: false, error: 'server-error' });
  await parlour.clock.advance(16_000);
  await tom.socket.flush();
  expect(tom.pushedViews).toEqual([]);
  expect(parlour.takeErrors().map(({ msg }) => msg)).toEqual(['A request failed.', 'A deadline could not be stored.']);

  await mend();
  expect(await hana.send('answer', { text })).toMatchObject({ step: 'waiting', attempt: { points: 150 } });
});

test('a finished riddle moves to its own table, in the same transaction as the room', async () => {
  const { parlour, players, code } = await openRoom(['Hana']);
  const [hana] = players;
  await hana.answer(false);
  const riddle_id = hana.riddle.id;
  const mend = await breakWrites(parlour);
  expect((await hana.request('continue')).ok).toBe(false);
  expect(parlour.takeErrors()).toHaveLength(1);
  expect(await rows(parlour, 'finished_riddles')).toEqual([]);

  await mend();
  await hana.send('continue');
  const [finished, ...more] = await rows(parlour, 'finished_riddles');
  expect([finished, more]).toMatchObject([{ room_code: code, level: 1, number: 1, riddle_id }, []]);
  expect(JSON.parse(finished.record)).toMatchObject({ format: 1, attempts: [{ outcome: 'wrong', text: 'a guess' }] });
  expect((await rows(parlour, 'rooms'))[0].state).not.toContain('a guess');
});

test('a running room keeps its riddles when the server comes back with another pack', async () => {
  const features = featuresWith(defaultPack);
  const parlour = await openParlour({ features });
  const hana = await newPlayer(parlour);
  await hana.send('host', { name: 'Hana' });
  const { question } = await hana.send('start');

  const riddles = [{ question: 'New?', answers: ['yes'] }];
  const newer = packFormat.parse({ title: 'Newer', levels: [{ name: 'One', riddles }] });
  features.splice(0, Infinity, ...featuresWith(newer));
  await parlour.restart();
  expect(await (await hana.reconnect()).answer()).toMatchObject({ question, attempt: { outcome: 'right' } });
  expect((await hana.send('host', { name: 'Hana' })).pack.title).toBe('Newer');
});

test('a room is swept a week after it last changed, with its riddles and its pack', async () => {
  const { parlour, players } = await openRoom(['Hana']);
  const [hana] = players;
  await hana.answer();
  await hana.send('continue');
  await hana.send('leave');
  await parlour.clock.jump(7 * DAY - HOUR);
  expect(await rows(parlour, 'finished_riddles')).toHaveLength(1);
  await parlour.clock.jump(2 * HOUR);
  for (const table of ['rooms', 'finished_riddles', 'pack_revisions']) expect(await rows(parlour, table)).toEqual([]);
  expect(await hana.request('heartbeat')).toEqual({ ok: false, error: 'no-such-room' });
});

test('a room that is swept under a player is gone for their next command', async () => {
  const { parlour, players } = await openRoom(['Hana']);
  await sweepRooms(parlour.db, parlour.clock.now() + 8 * DAY);
  expect(await players[0].request('lock', { locked: true })).toEqual({ ok: false, error: 'no-such-room' });
});

test('one host can have only so many unfinished rooms, and so can the parlour', async () => {
  const { parlour, players } = await openRoom(['Hana'], { start: false });
  const refused = { ok: false, error: 'too-many-rooms' };
  const { perHost, inAll } = MAX_UNFINISHED_ROOMS;
  for (let opened = 1; opened < perHost; opened++) await players[0].send('host', { name: 'Hana' });
  expect(await players[0].request('host', { name: 'Hana' })).toEqual(refused);

  await sql`with recursive filler(n) as (select 1 union all select n + 1 from filler where n < ${inAll - perHost - 1})
    insert into rooms (code, pack_revision, opened_by, finished, changed_at, state)
    select n, (select id from pack_revisions), n, 0, 0, '' from filler`.execute(parlour.db);
  const tom = await newPlayer(parlour);
  await tom.send('host', { name: 'Tom' });
  expect(await tom.request('host', { name: 'Tom' })).toEqual(refused);
});

test('a stopped server leaves no timer behind', async () => {
  const { parlour, players } = await openRoom(['Hana', 'Tom']);
  await players[0].answer();
  await players[1].look();
  await parlour.stop();
  expect(parlour.clock.pendingTimers).toBe(0);
});
