import { expect, test } from 'vitest';
import { sit, withRest } from '../testing/play.ts';

test('deals three rows of seven, then three cards to the first three columns', () => {
  const table = sit({ game: 'spiderette', deal: 1 });
  const { piles } = table.play('stock', 'stock', 'stock', 'stock');
  expect([1, 2, 3, 4, 5, 6, 7].map((i) => piles[`t${i}`].split(' ').length)).toEqual([5, 6, 7, 7, 8, 9, 10]);
  expect(table.refusal('stock')).toMatch(/no cards left/);
});

test('an empty column stops the deal, unless fewer than seven cards are left to fill them', () => {
  const spiderette = (t1) => sit({ game: 'spiderette', piles: withRest({ t1 }, 'stock') });
  expect(spiderette('2C 4C 6C 8C TC QC 2D').refusal('stock')).toMatch(/empty column/);
  expect(spiderette('2C 4C 6C 8C TC QC').refusal('stock')).toBeNull();
});
