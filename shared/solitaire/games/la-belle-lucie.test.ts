import { expect, test } from 'vitest';
import { sit, withRest } from '../testing/play.ts';

const lucie = (piles) => sit({ game: 'la-belle-lucie', piles: withRest(piles, 't18', { faceUp: true }) });
const sizes = ({ piles }) =>
  Object.keys(piles)
    .filter((id) => id[0] === 't')
    .map((id) => piles[id].split(' ').length);

test('deals seventeen fans of three and one of one', () => {
  expect(sizes(sit({ game: 'la-belle-lucie', deal: 1 }).at)).toEqual([...Array(17).fill(3), 1]);
});

test('a redeal lays the rest in threes from the first fan, and leaves the foundations alone', () => {
  const after = lucie({ f1: 'AC 2C 3C 4C 5C' }).play('stock');
  expect(sizes(after)).toEqual([...Array(15).fill(3), 2]);
  expect(after).toMatchObject({ counters: { redeals: 1 }, piles: { f1: 'AC 2C 3C 4C 5C', t16: expect.any(String) } });
});

test('undoing a redeal and asking again gives the same cards, and there are only two', () => {
  const table = sit({ game: 'la-belle-lucie', deal: 1 });
  const first = table.play('stock');
  table.game.undo();
  expect(table.play('stock')).toEqual(first);
  expect(table.play('stock').piles).not.toEqual(first.piles);
  expect(table.refusal('stock')).toMatch(/no redeals/);
});

test('an empty fan stays empty, even for a King', () => {
  expect(lucie({ t1: 'KS' }).refusal('t1>t2')).toMatch(/stays empty/);
});
