import { expect, test } from 'vitest';
import { isStuck } from '../advice/stuck.ts';
import { loadScript } from '../scripts/load.ts';
import { sit, withRest } from '../testing/play.ts';
import source from './monte-carlo.js?raw';

const module = loadScript(source);
const monteCarlo = (piles, options = {}) => sit({ options, piles: withRest(piles, 'f1', { faceUp: true }) }, module);
const drops = ({ at }) => at.legal.filter((move) => move !== 'stock');

const WINS = {
  rank: `
    t4>t8 t11>t17 t16>t21 t18>t23 stock t11>t16 t19>t24 stock t14>t18 stock t9>t15 t12>t17 t13>t18 t20>t24 stock t6>t12
    t7>t11 t14>t20 t18>t23 stock t5>t9 stock t8>t14 stock t2>t8 t6>t12 stock t1>t6 t4>t10 t7>t12 t8>t9 stock t1>t6 t3>t4
    stock t1>t2`
    .trim()
    .split(/\s+/),
  thirteens: `
    t1>t6 t4>f1 t7>t11 t8>f1 t18>t19 stock t2>t6 t9>t10 t12>t18 stock t1>t2 t4>t5 t15>t20 t19>t25 t22>f1 stock t6>t11
    t12>t18 t13>t17 t21>t22 t23>f1 stock t3>t9 stock t2>t8 t4>t10 t6>t12 stock t1>t7 t4>t8 stock t3>t7 stock t2>t3 stock
    t1>t2 t3>t4`
    .trim()
    .split(/\s+/),
};

test('the deal is 25 cards face up and a stock of 27, which waits for a gap', () => {
  const table = sit({ deal: 1 }, module);
  const { stock, ...grid } = table.at.piles;
  expect(Object.values(grid).join(' ')).toMatch(/^(.[CDHS] ?){25}$/);
  expect(stock.split(' ')).toHaveLength(27);
  expect(table.refusal('stock')).toBe('There are no gaps to close.');
});

test('a pair touches at a side or a corner, but not round the edge or across a gap', () => {
  const table = monteCarlo({ t1: '5H', t7: '5S', t5: '9H', t6: '9S', t11: 'JH', t13: 'JS', t20: '2H', t25: '2S' });
  expect(drops(table)).toEqual(['t1>t7', 't20>t25', 't25>t20', 't7>t1']);
  expect(table.refusal('t5>t6')).toBe('A pair must touch at a side or a corner.');
  expect(table.refusal('t1>t6')).toBe('Pair two cards of one rank.');
  expect(Object.keys(table.play('t1>t7').piles)).toEqual(['t5', 't6', 't11', 't13', 't20', 't25', 'f1']);
});

test('cards close up in reading order, and the stock follows from its top', () => {
  const { piles } = monteCarlo({ t2: '5H', t6: '9S', t25: 'JH', stock: '3c 2c' }).play('stock');
  expect(piles).toMatchObject({ t1: '5H', t2: '9S', t3: 'JH', t4: '2C', t5: '3C' });
});

test('in Thirteens a pair adds up to 13, and a King goes alone', () => {
  const piles = { t1: 'AH', t2: 'QS', t3: 'QH', t4: 'KH', t5: 'KS' };
  expect(drops(monteCarlo(piles, { pairs: 'thirteens' }))).toEqual(['t1>t2', 't2>t1', 't4>f1', 't5>f1']);
  expect(drops(monteCarlo(piles))).toEqual(['t2>t3', 't3>t2', 't4>t5', 't5>t4']);
});

test('4 6 4 6 is a dead end, but not while closing up can still be tried', () => {
  expect(isStuck(monteCarlo({ t1: '4H', t2: '6H', t3: '4S', t4: '6S' }).game)).toBe(true);
  expect(isStuck(monteCarlo({ t1: '4H', t3: '6H', t5: '6S', t25: '4S' }).game)).toBe(false);
});

test.each(Object.entries(WINS))('deal 1 is won by %s, and is never called stuck on the way', (pairs, moves) => {
  const table = sit({ deal: 1, options: { pairs } }, module);
  for (const move of moves) {
    expect(isStuck(table.game)).toBe(false);
    table.play(move);
  }
  expect(table.at).toMatchObject({ won: true, score: 52 });
});
