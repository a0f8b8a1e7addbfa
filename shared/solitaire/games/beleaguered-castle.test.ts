import { expect, test } from 'vitest';
import { sit, withRest } from '../testing/play.ts';

test('the Aces start on the foundations, beside eight rows of six', () => {
  const { f1, f2, f3, f4, ...rows } = sit({ game: 'beleaguered-castle', deal: 1 }).at.piles;
  expect([f1, f2, f3, f4]).toEqual(['AC', 'AD', 'AH', 'AS']);
  expect(Object.values(rows).map((cards) => cards.split(' ').length)).toEqual(Array(8).fill(6));
});

test('single cards build in any suit and fill an empty row, and none comes back', () => {
  const table = sit({
    game: 'beleaguered-castle',
    piles: withRest({ t1: '6H 5H', t2: '7S', t3: '3D', f1: 'AC 2C' }, 't8', { faceUp: true }),
  });
  expect(table.refusal('t1>t2*2')).toMatch(/top card/);
  expect(table.refusal('f1>t3')).toMatch(/cannot be taken/);
  expect(table.play('t1>t4', 't1>t2').piles).toMatchObject({ t2: '7S 6H', t4: '5H' });
});
