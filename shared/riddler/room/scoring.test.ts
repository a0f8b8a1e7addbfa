import { expect, test } from 'vitest';
import { startedRoom } from '../testing/test-room.ts';

test.each([
  { seconds: 0, hint: false, timeLimitSeconds: 45, points: 150 },
  { seconds: 27, hint: false, timeLimitSeconds: 45, points: 120 },
  { seconds: 44.999, hint: false, timeLimitSeconds: 45, points: 100 },
  { seconds: 27, hint: true, timeLimitSeconds: 45, points: 60 },
  { seconds: 0, hint: false, timeLimitSeconds: null, points: 100 },
  { seconds: 90, hint: true, timeLimitSeconds: null, points: 50 },
])('a right answer after $seconds of $timeLimitSeconds s, hint $hint, earns $points', ({ seconds, hint, ...rest }) => {
  const game = startedRoom(['Hana'], { timeLimitSeconds: rest.timeLimitSeconds }).wait(seconds * 1000);
  if (hint) game.do('hint', 'Hana', 'Hana');
  expect(game.do('right', 'Hana').view('Hana').attempt.points).toBe(rest.points);
  expect(game.do('continue', 'Hana').view('Hana').you.score).toBe(rest.points);
});

test('only the first answer or pass counts, and neither a wrong one nor a pass scores', () => {
  const game = startedRoom(['Hana', 'Tom', 'Bea']).do('wrong', 'Hana').do('pass', 'Tom').do('right', 'Hana', 'Tom');
  expect(game.view('Hana')).toMatchObject({ attempt: { outcome: 'wrong', points: 0 }, continue: 'closed' });
  expect(game.view('Tom')).toMatchObject({ attempt: { outcome: 'passed', points: 0 }, tally: { right: 0 } });
});

test('after a verdict the time limit is personal, but speed counts from the first opening', () => {
  const game = startedRoom(['Hana', 'Tom', 'Bea'], { sizes: [1, 1] }).play({
    Hana: 'right',
    Tom: 'right',
    Bea: 'right',
  });
  game.wait(5000).do('dismiss-verdict', 'Hana').do('right', 'Hana').wait(9000).do('dismiss-verdict', 'Tom', 'Bea');
  expect(game.view('Tom').timer).toEqual({ leftMs: 45_000, totalMs: 45_000 });
  game.do('right', 'Tom').wait(44_000).do('right', 'Bea');
  expect(['Hana', 'Tom', 'Bea'].map((name) => game.view(name).attempt.points)).toEqual([300, 280, 200]);
});

test('standings go by promotions, then score, and ties share a place', () => {
  const names = ['Fast', 'Twin', 'Slow', 'Other twin'];
  const game = startedRoom(names, { sizes: [2], level: { pass: 2 } });
  game.do('right', 'Fast', 'Twin', 'Other twin').do('hint', 'Slow').play({ Slow: 'right' });
  game
    .do('continue', ...names)
    .do('wrong', 'Fast')
    .do('right', 'Twin', 'Other twin')
    .do('hint', 'Slow')
    .wait(44_000);
  game.do('right', 'Slow').wait(40_000);
  expect(game.view('Fast').standings.map(({ name, place, score }) => [place, name, score])).toEqual([
    [1, 'Twin', 300],
    [1, 'Other twin', 300],
    [3, 'Slow', 126],
    [4, 'Fast', 150],
  ]);
  expect(game.view('Fast').place).toBe(4);
});

test('a miss costs a life; at none the player watches, and holds nobody up', () => {
  const game = startedRoom(['Hana', 'Tom'], { sizes: [1, 2], lives: 1 }).play({ Hana: 'right', Tom: 'wrong' });
  expect(game.view('Tom')).toMatchObject({ outcome: 'out', nextLevel: 2, you: { lives: 0 } });
  game.do('dismiss-verdict', 'Hana', 'Tom').do('right', 'Tom');
  expect(game.view('Tom')).toMatchObject({ step: 'watching', tally: null, crowd: { total: 1, done: 0 } });
  expect(game.do('right', 'Hana').view('Tom')).toMatchObject({ step: 'reveal', attempt: null, continue: 'closed' });
  expect(game.do('continue', 'Hana').wait(3000).view('Tom')).toMatchObject({ step: 'watching', number: 2 });
});

test('the game is over when nobody has a life left', () => {
  const game = startedRoom(['Hana'], { sizes: [1, 1, 1, 1] });
  const verdicts = [1, 2, 3].map(() => {
    const { outcome, nextLevel } = game.play({ Hana: 'wrong' }).view('Hana');
    game.do('dismiss-verdict', 'Hana');
    return `${outcome} ${nextLevel}`;
  });
  expect(verdicts).toEqual(['missed 2', 'missed 3', 'out null']);
  expect(game.view('Hana')).toMatchObject({ step: 'results', level: 3 });
});

test('a verdict names who moved up with you', () => {
  const game = startedRoom(['Hana', 'Tom', 'Bea'], { sizes: [1, 1] }).play({
    Hana: 'right',
    Tom: 'wrong',
    Bea: 'right',
  });
  expect(game.view('Hana').companions).toMatchObject({ total: 1, cats: [{ name: 'Bea' }] });
  expect(game.view('Tom').companions).toEqual({ total: 0, cats: [] });
});
