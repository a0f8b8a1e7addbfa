import { expect, test } from 'vitest';
import { startedRoom } from '../testing/test-room.ts';
import { SHOWN } from '../view.ts';

const says = (game, name, text) => game.order(name, 'wrong', { text });
const accept = (game, text, host = 'Hana') => game.order(host, 'rule', { text, accept: true });
const decline = (game, text) => game.order('Hana', 'rule', { text, accept: false });

/** Hana hosts and was right. Tom answered after 9 s, and Bea and Kenji after 18 s. */
function disputed(options = {}) {
  const game = startedRoom(['Hana', 'Tom', 'Bea', 'Kenji'], options).do('right', 'Hana').wait(9000);
  says(game, 'Tom', 'A taper').wait(9000);
  says(game, 'Bea', 'ａ  TAPER!');
  return says(game, 'Kenji', 'a lamp');
}

test('the host sees the refused answers grouped, and nobody else sees them', () => {
  const game = disputed().do('appeal', 'Bea');
  expect(game.view('Hana').refused).toEqual({
    total: 2,
    answers: [
      { text: 'A taper', count: 2, appeals: 1, by: 'Bea', ruling: null },
      { text: 'a lamp', count: 1, appeals: 0, by: 'Kenji', ruling: null },
    ],
  });
  expect(game.view('Kenji')).toMatchObject({ refused: null, appeals: 1 });
});

test('a host who is playing sees nothing early, and can rule on nothing early', () => {
  const game = says(startedRoom(['Hana', 'Tom', 'Bea']), 'Tom', 'a taper');
  expect(JSON.stringify(game.view('Hana'))).not.toContain('taper');
  expect(JSON.stringify(game.do('right', 'Hana').view('Hana'))).not.toContain('taper');
  expect(accept(game, 'a taper').do('appeal', 'Tom').view('Tom').attempt).toMatchObject({
    outcome: 'wrong',
    appeal: null,
  });
});

test('accepting an answer scores it for everyone who typed it, at the time when each did', () => {
  const game = accept(disputed().do('appeal', 'Tom').wait(10_000), 'a taper');
  expect(game.view('Tom').attempt).toMatchObject({ outcome: 'right', appeal: 'accepted', points: 140 });
  expect(game.view('Bea').attempt).toMatchObject({ outcome: 'right', appeal: 'accepted', points: 130 });
  expect(game.view('Kenji')).toMatchObject({ attempt: { outcome: 'wrong' }, solvedBy: 3, place: 4 });
});

test('the verdict follows a ruling', () => {
  const game = accept(disputed({ sizes: [1, 1], lives: 1 }), 'a taper').wait(20_000);
  expect(['Tom', 'Bea', 'Kenji'].map((name) => game.view(name).outcome)).toEqual(['promoted', 'promoted', 'out']);
});

test('a ruling can be reversed, and the pack learns only what stood', () => {
  const game = decline(accept(accept(disputed(), 'a lamp'), 'a taper'), 'A lamp.');
  expect(game.view('Kenji')).toMatchObject({ attempt: { outcome: 'wrong', appeal: 'declined' }, you: { score: 0 } });
  expect(game.wait(20_000).room.finished[0].lessons).toEqual(['a taper']);
});

test('an appeal holds the reveal for 30 s, once, whoever else appeals', () => {
  const game = disputed().wait(15_000).do('appeal', 'Tom').do('continue', 'Hana', 'Tom', 'Bea', 'Kenji');
  expect(game.view('Hana').timer).toEqual({ leftMs: 30_000, totalMs: 30_000 });
  expect(game.wait(20_000).do('appeal', 'Kenji', 'Tom').wait(9999).view('Hana').step).toBe('reveal');
  expect(game.wait(1).view('Tom')).toMatchObject({ step: 'asking', number: 2, you: { score: 0 } });
});

test('the last ruling ends the hold, after a moment in which to see it', () => {
  const game = disputed().do('appeal', 'Tom', 'Kenji').wait(25_000);
  expect(accept(game, 'a taper').wait(1000).view('Hana').appeals).toBe(1);
  expect(decline(game, 'a lamp').wait(2999).view('Kenji').attempt.appeal).toBe('declined');
  expect(game.wait(1).view('Kenji').number).toBe(2);
});

test('with no host present no appeal is offered, and one made holds nothing', () => {
  const game = disputed().do('appeal', 'Tom').do('leave', 'Hana');
  expect(game.do('appeal', 'Kenji').view('Kenji')).toMatchObject({ appeals: 0, attempt: { appeal: null } });
  expect(game.do('continue', 'Tom', 'Bea', 'Kenji').wait(3000).view('Tom').number).toBe(2);
});

test('a pass and a wrong choice cannot be appealed', () => {
  const game = startedRoom(['Hana', 'Tom', 'Bea']).do('right', 'Hana').do('pass', 'Tom');
  game.order('Bea', 'wrong', { text: 'Lyon', chosen: true }).do('appeal', 'Tom', 'Bea');
  expect(accept(game, 'Lyon').view('Hana')).toMatchObject({ appeals: 0, solvedBy: 1, refused: { total: 0 } });
});

test('only the host rules', () => {
  const game = disputed();
  expect(game.send(game.commandFor('Tom', 'rule', { text: 'a taper', accept: true }))).toBe('not-host');
  expect(game.view('Tom').you.score).toBe(0);
});

test('a stand-in can accept an answer, but teaches the host’s pack nothing', () => {
  const game = startedRoom(['Hana', 'Tom', 'Bea'], { timeLimitSeconds: null }).sleep('Hana').wait(120_000);
  says(game.do('take-host', 'Tom').do('right', 'Tom'), 'Bea', 'a taper');
  expect(accept(game, 'a taper', 'Tom').view('Bea').you.score).toBe(100);
  expect(game.wait(20_000).room.finished[0].lessons).toEqual([]);
});

test('of more refused answers than a view holds, one that is appealed is shown', () => {
  const names = Array.from({ length: SHOWN.refused + 10 }, (_, index) => `Cat ${index}`);
  const game = startedRoom(names).do('wrong', ...names);
  const { total, answers } = game.do('appeal', names.at(-1)).view(names[0]).refused;
  expect([total, answers.length]).toEqual([names.length, SHOWN.refused]);
  expect(answers.at(-1)).toMatchObject({ by: names.at(-1), appeals: 1 });
});
