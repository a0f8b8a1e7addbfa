import { expect, test } from 'vitest';
import { sit, withRest } from '../testing/play.ts';

const russian = (piles) => sit({ game: 'russian', piles: withRest({ t7: '9D', ...piles }, 't7') });

test('builds in suit, not merely in colour', () => {
  const table = russian({ t1: '5H KC', t2: '6D', t3: '6S', t4: '6H' });
  expect(table.at.legal.filter((move) => move.endsWith('*2'))).toEqual(['t1>t4*2']);
});

test('a card whose only place lies under it in its own column has no move', () => {
  expect(russian({ t1: '6H 5H' }).at.legal).toEqual([]);
});
