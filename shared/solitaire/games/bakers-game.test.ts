import { expect, test } from 'vitest';
import { sit, withRest } from '../testing/play.ts';

test('deals as FreeCell does', () => {
  expect(sit({ game: 'bakers-game', deal: 24 }).at.piles.t1).toBe('4C 2C 9C 8C QS 4S 2H');
});

test('builds in suit, and any card fills an empty column', () => {
  const table = sit({ game: 'bakers-game', piles: withRest({ t1: '5H', t2: '6S', t3: '6H' }, 't8', { faceUp: true }) });
  expect(table.refusal('t1>t2')).toMatch(/same suit/);
  expect(table.play('t1>t3', 't2>t1').piles).toMatchObject({ t1: '6S', t3: '6H 5H' });
});
