import { expect, test } from 'vitest';
import { sit, withRest } from '../testing/play.ts';

const freecell = (piles) => sit({ game: 'freecell', piles: withRest(piles, 't8', { faceUp: true }) });
const RUN = 'QH JS TH 9S 8H 7S 6H 5S';
const FULL = { t3: '2C', t4: '3C', t5: '4C', t6: '5C', t7: '6C' };

test('deal 24 has the first column that Microsoft deals', () => {
  expect(sit({ game: 'freecell', deal: 24 }).at.piles.t1).toBe('4C 2C 9C 8C QS 4S 2H');
});

test('with no empty column, a run may be one longer than the free cells', () => {
  const piles = { ...FULL, t1: RUN, t2: '9C', c1: 'AD' };
  expect(freecell(piles).refusal('t1>t2*4')).toBeNull();
  expect(freecell({ ...piles, c2: '2D' }).refusal('t1>t2*4')).toBe('There is only room to move 3 cards at a time.');
});

test('an empty column doubles the limit, unless it is the destination', () => {
  const piles = { ...FULL, t7: '', t1: `KD ${RUN}`, t2: 'KC', c1: 'AD' };
  expect(freecell(piles).refusal('t1>t2*8')).toBeNull();
  expect(freecell(piles).refusal('t1>t7*5')).toMatch(/4 cards/);
  expect(freecell(piles).refusal('t1>t7*4')).toBeNull();
});

test('the column that a run empties does not count as free', () => {
  expect(freecell({ ...FULL, t1: RUN, t2: 'KC', c1: 'AD' }).refusal('t1>t2*8')).toMatch(/4 cards/);
});

test('a cell holds one card, and a foundation gives none back', () => {
  const table = freecell({ t1: '3S', c1: '9D', f1: 'AH 2H' });
  expect(table.refusal('t1>c1')).toMatch(/only one card/);
  expect(table.refusal('f1>t1')).toMatch(/cannot be taken/);
});
