import { expect, test } from 'vitest';
import { sit, withRest } from '../testing/play.ts';

test('the middle two cells start full', () => {
  const { piles } = sit({ game: 'seahaven-towers', deal: 1 }).at;
  expect(Object.keys(piles).filter((id) => id.startsWith('c'))).toEqual(['c2', 'c3']);
});

test('empty columns take only Kings, and do not raise the limit on a run', () => {
  const piles = { c2: '2C', c3: '3C', t1: '7H 6H 5H 4H', t2: '8H' };
  const table = sit({ game: 'seahaven-towers', piles: withRest(piles, 't10', { faceUp: true }) });
  expect(table.refusal('t1>t3')).toMatch(/King/);
  expect(table.refusal('t1>t2*4')).toMatch(/3 cards/);
});
