import { expect, test } from 'vitest';
import { sit, withRest } from '../testing/play.ts';

test('starts with the Ace of spades in the hole, and seventeen fans of three', () => {
  const { f1, ...fans } = sit({ game: 'black-hole', deal: 1 }).at.piles;
  expect([f1, ...Object.values(fans).map((cards) => cards.split(' ').length)]).toEqual(['AS', ...Array(17).fill(3)]);
});

test('a King is a legal first move, and nothing builds on a fan', () => {
  const table = sit({
    game: 'black-hole',
    piles: withRest({ f1: 'AS', t1: 'KH', t2: '2H', t3: '3H', t17: '9C' }, 't17', { faceUp: true }),
  });
  expect(table.at.legal).toEqual(['t1>f1', 't2>f1']);
});
