import { expect, test } from 'vitest';
import { snapshotOf } from '../engine/snapshot.ts';
import { sit, withRest } from '../testing/play.ts';
import { bestPlace } from './best-place.ts';

const best = (record, from, count = 1) => {
  const { game } = sit(record);
  return bestPlace(snapshotOf(game.table), game.legalMoves(), from, count)?.to;
};
const klondike = (piles) => ({ game: 'klondike', piles: withRest(piles, 'stock') });
const freecell = (piles) => ({ game: 'freecell', piles: withRest({ t8: 'KS', ...piles }, 't8', { faceUp: true }) });

test('a waste card that fits both a foundation and a column goes home', () => {
  expect(best(klondike({ waste: '2H', t1: '3S', f2: 'AH' }), 'waste')).toBe('f2');
});

test('an Ace starts the first empty foundation, and then stays there', () => {
  expect(best(klondike({ t1: 'AH', f1: 'AS' }), 't1')).toBe('f2');
  expect(best(klondike({ f1: 'AS' }), 'f1')).toBeUndefined();
});

test('a card prefers building to an empty column, and that to a cell', () => {
  expect(best(freecell({ t1: '9C 5H', t5: '6S' }), 't1')).toBe('t5');
  expect(best(freecell({ t1: '9C 5H' }), 't1')).toBe('t2');
  expect(best(freecell({ t1: '5H' }), 't1')).toBe('c1');
});

test('tapping again tries each fitting column in turn', () => {
  expect(best(klondike({ t2: '6S', t4: '5H', t6: '6C' }), 't4')).toBe('t6');
  expect(best(klondike({ t2: '6S', t6: '6C 5H' }), 't6')).toBe('t2');
});

test('from a pile that asks, even an empty column is worth going to', () => {
  const { game } = sit(klondike({ t1: 'KH QS' }));
  const { piles, moved } = snapshotOf(game.table);
  const asking = { piles: piles.map((pile) => ({ ...pile, asks: true })), moved };
  expect(bestPlace(asking, game.legalMoves(), 't1', 2)?.to).toBe('t2');
});

test('a King that already heads its column stays put', () => {
  expect(best(klondike({ t1: 'KH QS' }), 't1', 2)).toBeUndefined();
});
