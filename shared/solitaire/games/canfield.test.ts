import { expect, test } from 'vitest';
import { snapshotOf } from '../engine/snapshot.ts';
import { sit, withRest } from '../testing/play.ts';

const canfield = (piles) =>
  sit({ game: 'canfield', piles: withRest({ f1: 'QH', t1: '3C', t2: '5C', t3: '7C', t4: '9C', ...piles }, 'stock') });

test('foundations start from the base rank, which the empty ones show', () => {
  const table = canfield({ t1: 'AS', t2: 'QS' });
  expect(table.refusal('t1>f2')).toMatch(/same rank/);
  expect(snapshotOf(table.game.table).piles.find((pile) => pile.id === 'f2').mark).toBe(12);
  expect(table.refusal('t2>f2')).toBeNull();
});

test('Ace follows King on a foundation, and King goes on Ace in a column', () => {
  const table = canfield({ f1: 'QH KH', t1: 'AH', t2: 'KD', t3: 'AS' });
  expect(table.play('t1>f1', 't2>t3').piles).toMatchObject({ f1: 'QH KH AH', t3: 'AS KD' });
});

test('an emptied column is filled from the reserve, in the same undo', () => {
  const table = canfield({ t1: 'KH', reserve: '2d 4D' });
  const before = table.at;
  expect(table.play('t1>f1').piles).toMatchObject({ t1: '4D', reserve: '2D' });
  table.game.undo();
  expect(table.at).toEqual(before);
});

test('a position with no base card is refused', () => {
  expect(() => canfield({ f1: '' })).toThrow(/base rank/);
});
