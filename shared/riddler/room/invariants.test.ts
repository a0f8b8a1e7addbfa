import { expect, test } from 'vitest';
import { startedRoom, TestRoom } from '../testing/test-room.ts';

const BOTH = ['Hana', 'Tom'];
const BOTH_RIGHT = { Hana: 'right', Tom: 'right' };

test('R1: "was that the last riddle?" is about the riddle that this player answered', () => {
  const game = startedRoom(BOTH, { sizes: [2, 3] }).do('right', ...BOTH);
  const lateContinue = game.commandFor('Tom', 'continue');
  game
    .wait(20_000)
    .do('right', ...BOTH)
    .do('continue', 'Hana')
    .wait(3000);
  game.send(lateContinue);
  expect(game.view('Tom')).toMatchObject({ step: 'reveal', level: 1, number: 2, continue: 'open' });

  game.do('continue', 'Tom').do('dismiss-verdict', 'Hana').do('right', 'Hana');
  expect(game.view('Hana')).toMatchObject({ level: 2, number: 1, count: 3 });
  expect(game.view('Tom')).toMatchObject({ step: 'verdict', level: 1, number: 2, count: 2 });
});

test('R2: level and riddle number change together, and continuing twice never promotes twice', () => {
  const game = startedRoom(['Hana'], { sizes: [2, 1, 1] })
    .play({ Hana: 'right' })
    .do('right', 'Hana');
  const press = game.commandFor('Hana', 'continue');
  for (const _ of [1, 2, 3]) game.send(press);
  game.do('dismiss-verdict', 'Hana');
  expect(game.view('Hana')).toMatchObject({ step: 'asking', level: 2, number: 1, you: { promotions: 1 } });
});

test.each([
  [[1, 1, 3], 'ask 1/1, verdict 1/1, ask 2/1, verdict 2/1, ask 3/1, ask 3/2, ask 3/3, verdict 3/3'],
  [[3, 1], 'ask 1/1, ask 1/2, ask 1/3, verdict 1/3, ask 2/1, verdict 2/1'],
])('R3: Continue has one meaning at any moment, with levels sized %j', (sizes, expected) => {
  const game = startedRoom(['Hana'], { sizes });
  const path = [];
  const presses = [];
  for (let view = game.view('Hana'); view.step !== 'results' && path.length < 20; view = game.view('Hana')) {
    path.push(`${view.step === 'asking' ? 'ask' : view.step} ${view.level}/${view.number}`);
    if (view.step === 'asking') game.do('right', 'Hana');
    const shown = game.view('Hana');
    for (const press of presses) game.send(press);
    expect(game.view('Hana')).toEqual(shown);
    presses.push(game.commandFor('Hana', view.step === 'asking' ? 'continue' : 'dismiss-verdict'));
    game.send(presses.at(-1));
  }
  expect(path.join(', ')).toBe(expected);
});

test('R4: nobody sees the next riddle until all answers are in and their verdict is read, nor after game over', () => {
  const game = startedRoom(BOTH, { sizes: [1, 1, 1], lives: 1 });
  const { question } = game.view('Hana');
  game.do('right', 'Hana').do('continue', 'Hana').wait(30_000);
  expect(game.view('Hana')).toMatchObject({ step: 'waiting', question, continue: 'pressed' });

  game.play({ Tom: 'right' }).do('dismiss-verdict', 'Hana');
  expect(game.view('Hana').question).toMatch('<question 2.');
  expect(JSON.stringify(game.view('Tom'))).not.toMatch('<question');
  expect(game.do('wrong', 'Hana').view('Hana').step).toBe('waiting');

  game.do('dismiss-verdict', 'Tom').play({ Hana: 'wrong', Tom: 'wrong' }).do('dismiss-verdict', 'Hana');
  expect(BOTH.map((name) => game.view(name).step)).toEqual(['results', 'verdict']);
  expect(JSON.stringify(BOTH.map((name) => game.view(name)))).not.toMatch('<question');
});

test('R5: level, number and count describe the same riddle, from the first one on', () => {
  const game = new TestRoom({ sizes: [1, 3] }).join('Hana');
  expect(game.view('Hana')).toMatchObject({ step: 'lobby', level: 1, number: 1, count: 1 });
  expect(game.do('start', 'Hana').view('Hana')).toMatchObject({ step: 'asking', level: 1, number: 1, count: 1 });
  expect(game.play({ Hana: 'right' }).view('Hana')).toMatchObject({ step: 'verdict', level: 1, number: 1, count: 1 });
  expect(game.do('dismiss-verdict', 'Hana').view('Hana')).toMatchObject({ level: 2, number: 1, count: 3 });
});

test('R6: one verdict per player per level, never before they had its riddles, and a held key skips nothing', () => {
  const game = startedRoom(['Hana'], { sizes: [1, 1] })
    .do('right', 'Hana')
    .join('Tom');
  game.do('continue', ...BOTH);
  expect(game.view('Tom')).toMatchObject({ step: 'asking', level: 2, you: { promotions: 0, lives: 3 } });

  const held = game.commandFor('Hana', 'dismiss-verdict');
  for (const _ of [1, 2, 3]) game.send(held);
  expect(game.view('Hana')).toMatchObject({ step: 'asking', level: 2 });
  game.play(BOTH_RIGHT).send(held);
  expect(game.view('Hana')).toMatchObject({ step: 'verdict', level: 2, you: { promotions: 2 } });
});

test('R7: the next level is drawn once, the same for all, and a slow player still gets their own verdict', () => {
  const game = startedRoom([...BOTH, 'Bea'], { sizes: [1, 3] })
    .do('right', ...BOTH)
    .do('wrong', 'Bea');
  game
    .do('leave', 'Bea')
    .do('continue', ...BOTH)
    .wait(3000);
  const { drawn } = game.room;
  const { question } = game.do('dismiss-verdict', 'Hana').view('Hana');
  expect(game.wait(19_000).view('Tom')).toMatchObject({ step: 'verdict', outcome: 'promoted' });
  expect(game.do('dismiss-verdict', 'Tom').view('Tom').question).toBe(question);

  game.play(BOTH_RIGHT).join('Bea');
  expect(game.view('Bea')).toMatchObject({ step: 'verdict', level: 1, outcome: 'missed', timer: { leftMs: 20_000 } });
  expect(game.room.drawn).toEqual(drawn);
});

test('R8: an absent player is not waited for and keeps seat and score, and play never needs the host', () => {
  const game = startedRoom(BOTH, { sizes: [3], timeLimitSeconds: null }).play(BOTH_RIGHT);
  const { you } = game.view('Hana');
  game.sleep('Hana').do('right', 'Tom').wait(15_000);
  expect(game.view('Tom').step).toBe('reveal');
  game.do('continue', 'Tom').play({ Tom: 'right' }).do('dismiss-verdict', 'Tom');
  expect(game.view('Tom').step).toBe('results');
  expect(game.join('Hana').view('Hana')).toMatchObject({ players: 2, you: { seat: you.seat, score: 100 } });
});

test('R9: a view holds no answer before the reveal, nothing of a later riddle, and nothing private to another', () => {
  const game = startedRoom([...BOTH, 'Bea']).do('hint', 'Hana');
  const shown = (name) => JSON.stringify(game.view(name)).match(/(?<=<)\w+/g);
  expect(shown('Hana')).toEqual(['question', 'hint']);

  const ifWrong = startedRoom([...BOTH, 'Bea'])
    .do('hint', 'Hana')
    .do('wrong', 'Hana');
  game.do('right', 'Hana');
  expect(game.view('Tom')).toEqual(ifWrong.view('Tom'));
  expect([shown('Hana'), shown('Tom')]).toEqual([['question', 'typed'], ['question']]);

  game.do('pass', 'Tom', 'Bea');
  expect(shown('Tom')).toEqual(['question', 'answer', 'explanation']);
});
