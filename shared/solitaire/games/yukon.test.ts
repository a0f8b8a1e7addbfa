import { expect, test } from 'vitest';
import { sit, withRest } from '../testing/play.ts';

const yukon = (piles) => sit({ game: 'yukon', piles: withRest({ t7: '9D', ...piles }, 't7') });

test('deals 1, then 6 to 11 cards, with 0 to 6 face down', () => {
  const columns = Object.values(sit({ game: 'yukon', deal: 1 }).at.piles);
  expect(columns.map((cards) => cards.split(' ').length)).toEqual([1, 6, 7, 8, 9, 10, 11]);
  expect(columns.map((cards) => cards.match(/[cdhs]/g)?.length ?? 0)).toEqual([0, 1, 2, 3, 4, 5, 6]);
});

test('a group in no order moves if its first card fits, but not onto its own column', () => {
  const table = yukon({ t1: '5H KC 6S', t2: '6C' });
  expect(table.refusal('t1>t1*3')).toMatch(/already/);
  expect(table.play('t1>t2*3').piles.t2).toBe('6C 5H KC 6S');
});

test('a covered card cannot go to a foundation', () => {
  expect(yukon({ t1: 'AH 2H' }).refusal('t1>f1*2')).toMatch(/one card/);
});
