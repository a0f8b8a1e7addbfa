import { expect, test } from 'vitest';
import { packFormat } from '../../shared/riddler/pack.ts';
import { labelledPack } from '../../shared/riddler/testing/labelled-pack.ts';
import { openRoom, wait } from './testing/test-player.ts';

test('three players play a whole game, with a restart after every riddle', async () => {
  const settings = { timeLimitSeconds: null };
  const { parlour, players } = await openRoom(['Hana', 'Tom', 'Bea'], { settings, start: false });
  const [hana, tom, bea] = players;
  await hana.send('choose-pack', { pack: 'parlour-riddles', lastLevel: 3 });
  await hana.send('start');
  const verdicts = [];
  for (const level of [1, 2, 3]) {
    for (const number of [1, 2, 3]) {
      expect(await hana.answer()).toMatchObject({ step: 'waiting', level, number, count: 3 });
      await tom.answer(level !== 2);
      expect(await bea.answer(number !== 1)).toMatchObject({ step: 'reveal', answer: bea.riddle.answers[0] });
      await parlour.restart();
      for (const player of players) await (await player.reconnect()).send('continue');
      await wait(parlour, 3200, players);
    }
    for (const player of players) {
      verdicts.push(player.view.outcome);
      await player.send('dismiss-verdict');
    }
  }
  expect(verdicts).toEqual(Array(9).fill('promoted').with(4, 'missed'));
  expect(tom.view.standings).toMatchObject([
    { name: 'Hana', place: 1, promotions: 3, score: 1800, lives: 3 },
    { name: 'Bea', place: 2, promotions: 3, score: 1200, lives: 3 },
    { name: 'Tom', place: 3, promotions: 2, score: 1200, lives: 2 },
  ]);
});

test('five taps on Check count once', async () => {
  const { players } = await openRoom(['Hana', 'Tom']);
  const [hana] = players;
  const texts = [hana.riddle.answers[0].toUpperCase(), 'b', 'c', 'd', 'e'];
  const replies = await Promise.all(texts.map((text) => hana.request('answer', { text })));
  for (const { view } of replies) {
    expect(view).toMatchObject({ attempt: { outcome: 'right', text: texts[0] }, you: { score: 150 } });
  }
});

test('a blank or oversized answer is refused, and the turn is kept', async () => {
  const [hana] = (await openRoom(['Hana'])).players;
  for (const text of ['', '   ', 'x'.repeat(301)]) {
    expect(await hana.request('answer', { text })).toEqual({ ok: false, error: 'bad-request' });
  }
  expect((await hana.look()).step).toBe('asking');
});

test('a request about a riddle that is not open changes nothing', async () => {
  const [hana] = (await openRoom(['Hana'], { start: false })).players;
  const lobby = hana.view;
  for (const name of ['answer', 'hint', 'pass', 'continue', 'countdown', 'dismiss-verdict']) {
    expect(await hana.send(name, { text: 'early' })).toEqual(lobby);
  }
  const asking = await hana.send('start');
  expect(await hana.send('answer', { text: 'ahead', level: 99, number: 99 })).toEqual(asking);
});

test('only the host sets up and starts the room', async () => {
  const [hana, tom] = (await openRoom(['Hana', 'Tom'], { start: false })).players;
  expect(await tom.request('start')).toEqual({ ok: false, error: 'not-host' });
  expect(await tom.request('configure', { settings: { lives: 9 } })).toEqual({ ok: false, error: 'not-host' });
  expect(await hana.request('configure', { settings: { lives: 2 } })).toEqual({ ok: false, error: 'bad-request' });
  expect((await hana.send('configure', { settings: { lives: 1 } })).settings).toEqual({
    timeLimitSeconds: 45,
    lives: 1,
  });
});

test('R9: nothing sent before the reveal holds an answer, a hint not taken, or another riddle', async () => {
  // A real answer, such as 3, can turn up in a view by chance.
  const pack = labelledPack([3, 3, 3]);
  const { parlour, players } = await openRoom(['Hana', 'Tom'], { pack });
  const [hana, tom] = players;
  await hana.send('hint');
  expect(hana.view.hint).toBe(hana.riddle.hint);
  await hana.answer();
  await parlour.clock.advance(100);
  const sent = JSON.stringify([await tom.look(), tom.pushedViews]);
  const secrets = pack.levels
    .flatMap(({ riddles }) => riddles)
    .flatMap(({ question, answers, hint, explanation }) => [question, ...answers, hint, explanation]);
  expect(secrets.filter((secret) => sent.includes(secret))).toEqual([tom.view.question]);
});

test('a choice is matched exactly, and a hint that does not exist costs nothing', async () => {
  const riddles = [{ question: 'Which purrs?', answers: ['Cat'], choices: ['Cat', 'cat!', 'Dog', 'Hen'] }];
  const pack = packFormat.parse({ title: 'Choices', levels: [{ name: 'One', riddles }] });
  const [hana, tom] = (await openRoom(['Hana', 'Tom'], { pack })).players;
  expect(hana.view.choices).toEqual(tom.view.choices);
  expect(await hana.send('hint')).toMatchObject({ hasHint: false, hint: null });
  expect((await hana.send('answer', { text: 'Cat' })).attempt).toMatchObject({ outcome: 'right', points: 150 });
  expect((await tom.send('answer', { text: 'cat!' })).attempt.outcome).toBe('wrong');
});

test('a deadline fires with no request to prompt it', async () => {
  const { parlour, players } = await openRoom(['Hana', 'Tom'], { settings: { timeLimitSeconds: 5 } });
  await parlour.clock.advance(5300);
  const { view } = await players[1].socket.next('room:view', ({ view }) => view.step === 'reveal');
  expect(view.attempt.outcome).toBe('timed-out');
});

test('a player whose phone sleeps is waited for no longer than the lease, and keeps the seat', async () => {
  const { parlour, players } = await openRoom(['Hana', 'Tom']);
  const [hana, tom] = players;
  const { seat } = tom.view.you;
  await hana.answer();
  await wait(parlour, 14_000, [hana]);
  expect(hana.view.step).toBe('waiting');
  await wait(parlour, 6000, [hana]);
  expect(hana.view).toMatchObject({ step: 'reveal', crowd: { total: 1 } });
  await wait(parlour, 60_000, [hana]);
  expect(await tom.look()).toMatchObject({ step: 'reveal', players: 2, you: { seat }, crowd: { total: 2 } });
});

test('the room goes on at once when the last player to answer leaves', async () => {
  const [hana, tom] = (await openRoom(['Hana', 'Tom'])).players;
  await tom.answer();
  await hana.send('leave');
  await hana.send('leave');
  expect((await tom.look()).step).toBe('reveal');
});
