import { expect, test, vi } from 'vitest';
import { sit, stateOf, withRest } from '../testing/play.ts';
import { wins } from '../testing/rows.ts';
import { isStuck } from './stuck.ts';

const COLUMNS = { t1: '2C', t2: '2S', t3: '4C', t4: '4S', t5: '6C', t6: '6S', t7: '8C' };
const klondike = (piles, options = {}) =>
  sit({ game: 'klondike', options, piles: withRest({ ...COLUMNS, ...piles }, 't7') }).game;

test('a stock that only cycles is stuck, and looking changes nothing', () => {
  const game = klondike({ stock: 'qd jd 9h', waste: 'TS' });
  const before = stateOf(game);
  expect([game.legalMoves().length, isStuck(game), stateOf(game)]).toEqual([1, true, before]);
});

test('a dead end is searched once, however often the player goes round it', () => {
  const game = klondike({ t1: 'TC', t2: 'TS', t3: '4C 3H', stock: 'qd jd' });
  expect(isStuck(game)).toBe(true);
  game.play({ kind: 'tap', pile: 'stock' });
  const suppose = vi.spyOn(game, 'suppose');
  expect(isStuck(game)).toBe(true);
  expect(suppose.mock.calls.filter(([move]) => move.kind === 'drop')).toEqual([]);
});

test('a playable card anywhere in the stock is a move left, unless a draw of three never shows it', () => {
  expect(isStuck(klondike({ stock: 'qd 3h 9h' }))).toBe(false);
  expect(isStuck(klondike({ stock: 'qd 3h 9h' }, { draw: 3 }))).toBe(true);
});

test('a card that only goes to and fro is no move left, unless that frees another', () => {
  const toAndFro = { t1: 'TC', t2: 'TS', t3: '4C 3H' };
  expect(isStuck(klondike(toAndFro))).toBe(true);
  expect(isStuck(klondike({ ...toAndFro, f1: 'AC 2C 3C' }))).toBe(false);
});

test('turning a card up is a move left, even if the card that left could go back onto it', () => {
  expect(isStuck(klondike({ t1: 'TC', t2: 'TS', t3: '4c 3H' }))).toBe(false);
});

test('taking a card back counts only if it leads somewhere', () => {
  const piles = { t1: 'TC', t2: 'TS', f1: 'AH 2H 3H' };
  expect(isStuck(klondike(piles))).toBe(true);
  expect(isStuck(klondike({ ...piles, waste: '2S' }))).toBe(false);
});

test('a stock that will run out is the player’s to use up', () => {
  const golf = (piles) =>
    sit({ game: 'golf', piles: withRest({ t1: '5H', waste: 'KS', ...piles }, 'waste', { faceUp: true }) }).game;
  expect([isStuck(golf({ stock: '9c' })), isStuck(golf({}))]).toEqual([false, true]);
});

test('FreeCell is never stuck while a cell is free', () => {
  const freecell = (c4) =>
    sit({
      game: 'freecell',
      piles: withRest({ ...COLUMNS, t8: '8S', c1: 'KC', c2: 'KD', c3: 'KH', c4 }, 't8', { faceUp: true }),
    }).game;
  expect([isStuck(freecell('')), isStuck(freecell('KS'))]).toEqual([false, true]);
});

test('no position on the way to a known win is called stuck', () => {
  for (const record of wins) {
    const { game } = sit(record);
    do expect(isStuck(game), `${record.game} after ${game.history.done.length} moves`).toBe(false);
    while (game.undo());
  }
});
