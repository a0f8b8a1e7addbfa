import { expect, test } from 'vitest';
import { sit, withRest } from '../testing/play.ts';

const golf = (piles) => sit({ game: 'golf', piles: withRest(piles, 'waste', { faceUp: true }) });

test('only a 2 goes on an Ace, and only a Queen on a King', () => {
  const columns = { t1: 'AH', t2: '2H', t3: 'QH', t4: 'KH' };
  expect(golf({ ...columns, waste: 'AS' }).at.legal).toEqual(['t2>waste']);
  expect(golf({ ...columns, waste: 'KS' }).at.legal).toEqual(['t3>waste']);
});

test('play goes on after the last draw, and there is no second pass', () => {
  const table = golf({ t1: '5H', stock: '6c', waste: 'KS' });
  expect(table.play('stock').legal).toEqual(['t1>waste']);
  expect(table.play('t1>waste').won).toBe(true);
});
