import { expect, test } from 'vitest';
import { sit, withRest } from '../testing/play.ts';

const tripeaks = (piles) => sit({ game: 'tripeaks', piles: withRest(piles, 'waste', { faceUp: true }) });

test('deals 18 cards face down over a row of ten, one to the waste and 23 to the stock', () => {
  const { stock, waste, ...peaks } = sit({ game: 'tripeaks', deal: 1 }).at.piles;
  expect(Object.values(peaks).map((card) => /[CDHS]/.test(card))).toEqual([
    ...Array(18).fill(false),
    ...Array(10).fill(true),
  ]);
  expect([stock.split(' ').length, waste.length]).toEqual([23, 2]);
});

test('one move turns up two cards, in two peaks that share it', () => {
  expect(tripeaks({ t12: '2c', t13: '3c', t22: '5H', waste: '6S' }).play('t22>waste').piles).toMatchObject({
    t12: '2C',
    t13: '3C',
  });
});

test('King and Ace are neighbours, and an empty stock is not yet a loss', () => {
  expect(tripeaks({ t19: 'AH', t20: 'KH', waste: 'KS' }).play('t19>waste', 't20>waste').won).toBe(true);
});

test('a streak earns 1, 2, 3, a draw costs 5 and ends it, and undo brings it back', () => {
  const table = tripeaks({ t19: '2H', t20: '3H', t21: '4H', t22: '9C', waste: 'AS', stock: '5c' });
  expect(['t19>waste', 't20>waste', 'stock', 't21>waste'].map((move) => table.play(move).score)).toEqual([
    1, 3, -2, -1,
  ]);
  table.game.undo();
  table.game.undo();
  expect(table.play('t21>waste').score).toBe(6);
});

test('a peak earns 15, and the last card 15 more', () => {
  const table = tripeaks({ t1: '2H', t3: '3H', waste: 'AS' });
  expect(['t1>waste', 't3>waste'].map((move) => table.play(move).score)).toEqual([16, 48]);
});
