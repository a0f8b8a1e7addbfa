import { expect, test } from 'vitest';
import { snapshotOf } from '../engine/snapshot.ts';
import { sit, withRest } from '../testing/play.ts';

const pyramid = (piles, counters = {}) =>
  sit({ game: 'pyramid', counters, piles: withRest({ t1: '2D', ...piles }, 'f1', { faceUp: true }) });

test('a half-covered card is not free, nor is a half-covered King', () => {
  const table = pyramid({ t16: 'KS', t17: '4H', t23: '3C', t28: '9C' });
  expect(table.refusal('t16>f1')).toMatch(/covered/);
  expect(table.refusal('t17>t28')).toMatch(/covered/);
  expect(table.refusal('t28>t17')).toMatch(/covered/);
});

test('a card does not pair with the only card that covers it', () => {
  expect(pyramid({ t16: '4H', t22: '9C' }).refusal('t22>t16')).toMatch(/covered/);
});

test('a pair leaves together, and one undo brings both back', () => {
  const table = pyramid({ t22: '4H', t28: '9C' });
  const before = table.at;
  expect(Object.keys(table.play('t22>t28').piles).sort()).toEqual(['f1', 't1']);
  table.game.undo();
  expect(table.at).toEqual(before);
});

test('the tops of stock and waste pair with each other, and the next stock card turns up', () => {
  expect(pyramid({ stock: '3c 4H', waste: '9C' }).play('stock>waste').piles.stock).toBe('3C');
});

test('the last stock card of the last pass can be played, before or after it is drawn', () => {
  const last = () => pyramid({ stock: 'JH' }, { redeals: 0 });
  expect(last().play('stock>t1').won).toBe(true);
  expect(last().play('stock', 'waste>t1').won).toBe(true);
});

test('there are three passes, and the game is won with cards left in them', () => {
  const table = pyramid({ t1: 'KD', stock: '3C' });
  table.play(...Array(5).fill('stock'));
  expect(table.refusal('stock')).toMatch(/no redeals/);
  expect(table.play('t1>f1').won).toBe(true);
});

test('the stock shows the redeals left beside its cards, and tells a screen reader', () => {
  const { piles } = snapshotOf(pyramid({ stock: '3c 4H' }, { redeals: 1 }).game.table);
  const stock = piles.find(({ id }) => id === 'stock');
  expect(stock).toMatchObject({ badge: '2\u00a0↻1', tap: { en: 'Draw, 1 redeal left' } });
});
