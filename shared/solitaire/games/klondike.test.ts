import { describe, expect, test } from 'vitest';
import { sit, withRest } from '../testing/play.ts';

const klondike = (piles, options = {}) =>
  sit({ game: 'klondike', options, piles: withRest({ t7: '9D', ...piles }, 't7') });

test('deals one to seven cards with the top one face up, and 24 to the stock', () => {
  const { piles, score } = sit({ game: 'klondike', deal: 5 }).at;
  for (let column = 1; column <= 7; column++) {
    expect(piles[`t${column}`]).toMatch(new RegExp(`^(.[cdhs] ){${column - 1}}.[CDHS]$`));
  }
  expect(piles.stock).toMatch(/^(.[cdhs] ){23}.[cdhs]$/);
  expect(score).toBe(0);
});

test('a draw of three puts the third card on top, and takes fewer if fewer remain', () => {
  const table = klondike({ stock: '2c 3c 4c 5c' }, { draw: 3 });
  expect(table.play('stock').piles).toMatchObject({ stock: '2c', waste: '5C 4C 3C' });
  expect(table.play('stock').piles.waste).toBe('5C 4C 3C 2C');
  expect(table.play('stock').piles.stock).toBe('2c 3c 4c 5c');
});

test('undoing a draw leaves the card face down and unplayable', () => {
  const table = klondike({ stock: 'ac' });
  table.play('stock');
  table.game.undo();
  expect(table.at.piles.stock).toBe('ac');
  expect(table.refusal('stock>f1')).toMatch(/Face-down/);
});

test('turning over an empty waste is not a move', () => {
  expect(klondike({}).refusal('stock')).toMatch(/no cards left/);
});

test('only a King fills an empty column', () => {
  const table = klondike({ t1: 'QH', t2: '2c KS QD' });
  expect(table.refusal('t1>t3')).toMatch(/King/);
  expect(table.play('t2>t3*2').piles).toMatchObject({ t2: '2C', t3: 'KS QD' });
});

describe('standard scoring', () => {
  test('pays for the waste, the foundations and turning up, and charges for a take-back', () => {
    const table = klondike({ waste: '2H AH 4C', t1: '5H', t2: '3C', t3: '2d AS' });
    const scores = ['waste>t1', 'waste>f1', 't3>f2', 'waste>f1', 'f1>t2'].map((move) => table.play(move).score);
    expect(scores).toEqual([5, 15, 30, 40, 25]);
  });

  test('pays nothing for shuttling an Ace between foundations, or a run between columns', () => {
    const table = klondike({ t1: 'AS', t2: '4C', t3: '5H' });
    expect(table.play('t1>f1', 'f1>f2', 'f2>f1', 't2>t3').score).toBe(10);
  });

  test('charges 100 for each turn of the waste in draw one, but never goes below 0', () => {
    const hearts = 'QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH';
    const table = klondike({ waste: `2C ${hearts}` });
    expect(table.play(...Array(12).fill('waste>f1'), 'stock').score).toBe(20);
    expect(table.play('stock', 'stock').score).toBe(0);
  });

  test('charges 20 from the third turn of the waste in draw three', () => {
    const table = klondike({ waste: '2C 3H 2H AH' }, { draw: 3 });
    table.play('waste>f1', 'waste>f1', 'waste>f1');
    expect([1, 2, 3].map(() => table.play('stock', 'stock').score)).toEqual([30, 30, 10]);
  });
});

describe('Vegas', () => {
  test.each([
    [1, 0],
    [3, 2],
  ])('draw %i has %i redeals', (draw, redeals) => {
    const table = klondike({ waste: '2C' }, { draw, scoring: 'vegas' });
    expect(table.at).toMatchObject({ score: -52, counters: { redeals } });
    table.play(...Array(redeals * 2).fill('stock'));
    expect(table.refusal('stock')).toMatch(/no redeals/);
  });

  test('pays 5 a card home and takes it back again', () => {
    const table = klondike({ t1: '2c AH', t2: '2S' }, { scoring: 'vegas' });
    expect(['t1>f1', 'f1>t2'].map((move) => table.play(move).score)).toEqual([-47, -52]);
  });
});
