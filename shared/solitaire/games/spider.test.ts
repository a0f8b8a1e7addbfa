import { expect, test } from 'vitest';
import { sit, withRest } from '../testing/play.ts';

const SUIT = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S';
const FULL = Object.fromEntries(Array.from({ length: 10 }, (_, i) => [`t${i + 1}`, `${'3456789TJQ'[i]}H`]));
const spider = (piles) =>
  sit({
    game: 'spider',
    options: { suits: 2 },
    piles: withRest({ ...FULL, ...piles }, 't10', { deck: { suits: ['S', 'H'], copies: 4 } }),
  });

test.each([
  [1, 'S'],
  [2, 'HS'],
  [4, 'CDHS'],
])('with %i suits it deals 54 cards and keeps 50', (suits, letters) => {
  const { piles, score } = sit({ game: 'spider', options: { suits }, deal: 1 }).at;
  const sizes = Array.from({ length: 10 }, (_, i) => piles[`t${i + 1}`].split(' ').length);
  expect([sizes, piles.stock.split(' ').length, score]).toEqual([[6, 6, 6, 6, 5, 5, 5, 5, 5, 5], 50, 500]);
  expect(
    [
      ...new Set(
        Object.values(piles)
          .join('')
          .toUpperCase()
          .match(/[CDHS]/g),
      ),
    ]
      .sort()
      .join(''),
  ).toBe(letters);
});

test('builds in any suit, but only a run in one suit moves together', () => {
  const table = spider({ t1: '6S 5H', t2: '6H 5H', t3: '7S' });
  expect(table.refusal('t1>t3*2')).toMatch(/one suit/);
  expect(table.refusal('t2>t3*2')).toBeNull();
});

test('one undo reverses a move, the run that it removed and the card that turned up', () => {
  const table = spider({ t1: `ah ${SUIT}`, t2: 'AS' });
  const before = table.at;
  expect(table.play('t2>t1')).toMatchObject({ score: 599, piles: { t1: 'AH', f1: `${SUIT} AS` } });
  table.game.undo();
  expect(table.at).toEqual(before);
});

test('a deal from the stock can complete several runs', () => {
  const { piles, score } = spider({ t1: SUIT, t2: SUIT, stock: '2h 2h 2h 2h kh kh kh kh as as' }).play('stock');
  expect([piles.f1, piles.f2, piles.t1, score]).toEqual([`${SUIT} AS`, `${SUIT} AS`, undefined, 699]);
});

test('a deal onto an empty column is refused with the reason', () => {
  expect(spider({ t1: '', stock: '2h 2h 2h 2h kh kh kh kh as as' }).refusal('stock')).toMatch(/empty column/);
});

const home = (runs) => Object.fromEntries(Array.from({ length: runs }, (_, i) => [`f${i + 1}`, `${SUIT} AS`]));

test('the deal is allowed when too few cards remain to fill the columns', () => {
  const table = sit({ game: 'spider', piles: { ...home(7), t1: 'KS QS JS', stock: 'ts 9s 8s 7s 6s 5s 4s 3s 2s as' } });
  expect(table.refusal('stock')).toBeNull();
});

test('the last run wins by leaving the table', () => {
  expect(sit({ game: 'spider', piles: { ...home(7), t1: SUIT, t2: 'AS' } }).play('t2>t1').won).toBe(true);
});
