import { expect, test } from 'vitest';
import { sit } from '../testing/play.ts';

/** Four rows of thirteen, with `--` for a gap. */
const gaps = (...rows) =>
  sit({
    game: 'gaps',
    piles: Object.fromEntries(
      rows.flatMap((row) => row.split(' ')).flatMap((card, i) => (card === '--' ? [] : [[`t${i + 1}`, card]])),
    ),
  });
const run = (suit, ranks = '23456789TJQK') => [...ranks].map((rank) => rank + suit).join(' ');

test('deals 48 cards around four gaps, with no Aces', () => {
  const cards = Object.values(sit({ game: 'gaps', deal: 1 }).at.piles);
  expect([cards.length, cards.join('').includes('A')]).toEqual([48, false]);
});

test('a row’s first gap takes any 2, whatever ends the row above; a gap after a King takes nothing', () => {
  const table = gaps(`KC -- ${run('C', '23456789TJQ')}`, `-- ${run('D')}`, `${run('H')} --`, `${run('S')} --`);
  expect(table.at.legal).toEqual(['stock', 't15>t14', 't27>t14', 't3>t14', 't40>t14']);
});

test('a redeal keeps only what is in order from the first column, and leaves the gap straight after it', () => {
  const table = gaps(
    `2C 3C 5C 4C ${run('C', '6789TJQK')} --`,
    `-- ${run('D')}`,
    `${run('H')} --`,
    `KS ${run('S', '23456789TJQ')} --`,
  );
  const { piles, counters } = table.play('stock');
  const empty = Array.from({ length: 52 }, (_, i) => `t${i + 1}`).filter((id) => !piles[id]);
  expect([empty, piles.t1, piles.t2, piles.t38, counters]).toEqual([
    ['t3', 't14', 't39', 't40'],
    '2C',
    '3C',
    'KH',
    { redeals: 1 },
  ]);
  expect(Array.from({ length: 12 }, (_, i) => piles[`t${i + 15}`]).join(' ')).not.toBe(run('D'));

  table.game.undo();
  table.game.redo();
  expect(table.at.piles).toEqual(piles);
});

test('four rows in order, each with its gap last, win', () => {
  const table = gaps(`${run('C', '23456789TJQ')} -- KC`, `${run('D')} --`, `${run('H')} --`, `${run('S')} --`);
  expect(table.at.won).toBe(false);
  expect(table.play('t13>t12').won).toBe(true);
});
