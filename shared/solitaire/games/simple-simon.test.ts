import { expect, test } from 'vitest';
import { sit, withRest } from '../testing/play.ts';

test('deals columns of 8, 8, 8 and then 7 down to 1, all face up', () => {
  const { piles } = sit({ game: 'simple-simon', deal: 1 }).at;
  expect(Object.values(piles).map((cards) => cards.match(/[CDHS]/g).length)).toEqual([8, 8, 8, 7, 6, 5, 4, 3, 2, 1]);
});

test('a single card never goes to a foundation', () => {
  const table = sit({ game: 'simple-simon', piles: withRest({ t1: 'AS' }, 't10', { faceUp: true }) });
  expect(table.refusal('t1>f1')).toMatch(/by itself/);
});
