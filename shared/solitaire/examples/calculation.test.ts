import { expect, test } from 'vitest';
import { withAutoPlay } from '../advice/auto-play.ts';
import { finishingMoves } from '../advice/finish.ts';
import { isStuck } from '../advice/stuck.ts';
import { parseMove } from '../engine/move.ts';
import { snapshotOf } from '../engine/snapshot.ts';
import { loadScript } from '../scripts/load.ts';
import { sit, withRest } from '../testing/play.ts';
import source from './calculation.js?raw';

const module = loadScript(source);
const calculation = (piles, rest = 'stock') =>
  sit({ piles: withRest(piles, rest, { faceUp: rest !== 'stock' }) }, module);
const ranks = (pile) => pile.replace(/[CDHS]/g, '');
const badges = ({ table }) =>
  snapshotOf(table)
    .piles.filter(({ role }) => role === 'foundation')
    .map(({ badge }) => badge?.en ?? null);
const STARTS = { f1: 'AC', f2: '2C', f3: '3C', f4: '4C' };

const WIN = `
  stock>t1 stock>t2 stock>t3 stock>t4 stock>t1 stock>f2 stock>f4 t1>f4 stock>t4 stock>t4 stock>t2 stock>t4 stock>f3
  t1>f3 stock>t1 stock>t4 stock>f4 t3>f4 t2>f4 t1>f4 stock>t1 stock>t1 stock>t2 stock>f3 stock>t3 stock>t1 stock>t1
  stock>t2 stock>t3 stock>t1 stock>f4 stock>f3 t1>f3 t1>f4 t2>f4 stock>f3 stock>t1 stock>t2 stock>t3 stock>f1 stock>f1
  t4>f1 t4>f1 t4>f4 stock>f4 stock>t4 stock>t3 stock>t4 stock>f3 stock>f2 stock>t4 stock>f2 t1>f2 t2>f2 t2>f2 t2>f3
  t3>f2 stock>t2 stock>f4 stock>t1 stock>t2 stock>f1 t3>f1 t1>f1 t3>f3 t4>f1 t1>f1 t1>f2 t2>f1 t3>f2 t4>f2 t2>f2 t4>f2
  stock>f1 t4>f1 stock>f3 t1>f3 t4>f3`
  .trim()
  .split(/\s+/);

test('the deal lays out an Ace, a 2, a 3 and a 4, and shows one card of the other 48', () => {
  const { at, game } = sit({ deal: 1 }, module);
  expect(['f1', 'f2', 'f3', 'f4'].map((id) => ranks(at.piles[id]))).toEqual(['A', '2', '3', '4']);
  expect(at.piles.stock).toMatch(/^(.[cdhs] ){47}.[CDHS]$/);
  expect(badges(game)).toEqual(['Next 2', 'Next 4', 'Next 6', 'Next 8']);
});

test('the expert game has three columns and empty foundations', () => {
  const { at, game } = sit({ options: { level: 'expert' }, piles: withRest({ stock: '3H' }, 'stock') }, module);
  expect(at.legal).toEqual(['stock>f3', 'stock>t1', 'stock>t2', 'stock>t3']);
  expect(badges(game)).toEqual(['Next A', 'Next 2', 'Next 3', 'Next 4']);
  expect(Object.keys(sit({ deal: 1, options: { level: 'expert' } }, module).at.piles)).toEqual(['stock']);
});

test('a parked card leaves only for a foundation, and a foundation gives nothing back', () => {
  const table = calculation({ ...STARTS, t1: '6H 8H', stock: 'KH' });
  expect(table.at.legal).toEqual(['stock>t1', 'stock>t2', 'stock>t3', 'stock>t4', 't1>f4']);
  expect(table.refusal('t1>t2')).toBe('A parked card can leave only for a foundation.');
  expect(table.refusal('t1>f3')).toBe('This foundation counts in threes, so 6 is next.');
  expect([table.play('stock>t2').score, table.play('t1>f4', 't1>f3').score]).toEqual([0, 2]);
});

test('a King ends its foundation, and which King is the player’s choice', () => {
  const table = calculation({ ...STARTS, f1: 'AC 2H 3H 4H 5H 6H 7H 8H 9H TH JH', t1: 'KH QH', t2: 'AS', stock: 'KS' });
  table.game.playTurn(withAutoPlay(table.game, parseMove('t1>f1')));
  expect(table.game.history.done).toEqual(['t1>f1']);
  table.play('t1>f1');
  expect(table.refusal('t2>f1')).toBe('This foundation is complete.');
});

test('no moves are left once the stock is out and no column’s top card fits', () => {
  const stuck = (piles) => isStuck(calculation({ ...STARTS, t1: 'KH', ...piles }, 't1').game);
  expect([stuck({}), stuck({ stock: 'KS' }), stuck({ t2: '8S' })]).toEqual([true, false, false]);
});

test('deal 1 is won with the four published sequences, and is never called stuck on the way', () => {
  const table = sit({ deal: 1 }, module);
  for (const move of WIN) {
    expect(isStuck(table.game)).toBe(false);
    table.play(move);
  }
  expect(table.at).toMatchObject({ won: true, score: 48 });
  expect(Object.values(table.at.piles).map(ranks)).toEqual([
    'A 2 3 4 5 6 7 8 9 T J Q K',
    '2 4 6 8 T Q A 3 5 7 9 J K',
    '3 6 9 Q 2 5 8 J A 4 7 T K',
    '4 8 Q 3 7 J 2 6 T A 5 9 K',
  ]);
  expect(finishingMoves(sit({ deal: 1, moves: WIN.slice(0, -3) }, module).game)).toHaveLength(3);
});
