import { expect, test } from 'vitest';
import { withAutoPlay } from '../advice/auto-play.ts';
import { isStuck } from '../advice/stuck.ts';
import { parseMove } from '../engine/move.ts';
import { loadScript } from '../scripts/load.ts';
import { sit, withRest } from '../testing/play.ts';
import source from './osmosis.js?raw';

const module = loadScript(source);
const osmosis = (piles, options = {}) => sit({ options, piles: withRest(piles, 'reserve4') }, module);

const WIN = `
  stock stock waste>f1 waste>f1 stock stock waste>f1 stock stock stock stock stock waste>f2 waste>f1 reserve1>f2
  reserve1>f3 reserve1>f1 reserve2>f3 stock stock stock stock stock stock waste>f1 waste>f4 stock waste>f2 waste>f1
  waste>f2 stock stock stock waste>f4 waste>f1 waste>f2 reserve3>f3 reserve1>f4 reserve3>f2 stock stock waste>f3 stock
  stock stock stock stock waste>f4 waste>f1 stock stock stock stock stock stock stock stock stock stock stock waste>f2
  waste>f3 stock waste>f3 stock stock stock stock waste>f1 waste>f3 stock waste>f4 stock waste>f4 stock stock stock
  stock waste>f4 waste>f2 waste>f1 reserve4>f2 reserve2>f3 reserve2>f2 reserve2>f2 stock waste>f3 reserve4>f4
  reserve4>f1 waste>f2 waste>f3 reserve3>f4 reserve3>f2 stock waste>f3 waste>f3 waste>f4 stock waste>f4 waste>f4
  waste>f3 reserve4>f4`
  .trim()
  .split(/\s+/);

test('the deal is four reserves of four, one card in the top row and a stock of 35', () => {
  const { piles } = sit({ deal: 1 }, module).at;
  expect(Object.values(piles).map((cards) => cards.split(' ').length)).toEqual([35, 4, 4, 4, 4, 1]);
  expect(piles.reserve1).toMatch(/^(.[cdhs] ){3}.[CDHS]$/);
  expect(sit({ deal: 1, options: { reserves: 'peek' } }, module).at.piles.reserve1).toBe(piles.reserve1.toUpperCase());
});

test('the top row takes its suit in any order, and a lower row only ranks that the row just above has', () => {
  const rows = { f1: '7H 8H TH 2H', f2: '7S 8S', f3: '7D' };
  const table = osmosis({ ...rows, reserve1: 'KH', reserve2: 'TS', reserve3: '2D', reserve4: '8D', waste: '3S' });
  expect(table.at.legal.filter((move) => move !== 'stock')).toEqual(['reserve1>f1', 'reserve2>f2', 'reserve4>f3']);
  expect(table.refusal('reserve3>f3')).toBe('The row above has no 2 yet.');
  expect(table.refusal('reserve2>f1')).toBe('A row holds only one suit.');
});

test('rows are started from the top down, with the first row’s rank', () => {
  const table = osmosis({ f1: 'QH 3H', reserve1: '3s QS', reserve2: '3C' });
  expect(table.refusal('reserve2>f2')).toBe('Every row starts with Q.');
  expect(table.refusal('reserve1>f3')).toBe('Start the row above first.');
  expect(table.play('reserve1>f2')).toMatchObject({ score: 1, piles: { reserve1: '3S' } });
});

test('the stock turns three at a time and comes round again, so a card that never shows is no move', () => {
  const piles = { f1: '7H', reserve4: 'KS', stock: '2c 9h 3c' };
  const table = osmosis(piles);
  expect([table.play('stock').piles.waste, table.play('stock').piles.stock]).toEqual(['3C 9H 2C', '2c 9h 3c']);
  expect([isStuck(table.game), isStuck(osmosis(piles, { draw: 1 }).game)]).toEqual([true, false]);
});

test('auto-play fills the top row from the reserves, and leaves the waste and the choice of suits alone', () => {
  const { game } = osmosis({ f1: '7H', reserve1: '2h 3H', reserve2: '7S', reserve4: 'KS', waste: '9H' });
  game.playTurn(withAutoPlay(game, parseMove('reserve1>f1')));
  expect(game.history.done).toEqual(['reserve1>f1 reserve1>f1']);
});

test('deal 19 is won, and is never called stuck on the way', () => {
  const table = sit({ deal: 19 }, module);
  for (const move of WIN) {
    expect(isStuck(table.game)).toBe(false);
    table.play(move);
  }
  expect(table.at).toMatchObject({ won: true, score: 51 });
});
