import { expect, test } from 'vitest';
import { games } from './catalogue.ts';
import { sit } from './testing/play.ts';
import { rowsOf, wins } from './testing/rows.ts';

test.each(rowsOf('freecell-deals'))('FreeCell deal $deal is the one that Microsoft deals', ({ game, deal, piles }) => {
  expect(sit({ game, deal }).at.piles).toEqual(piles);
});

test('every game has a stored win', () => {
  expect([...new Set(wins.map((win) => win.game))].sort()).toEqual(games.map((game) => game.id));
});

test.each(wins)('$game win %# is won at its last move, and not before', (record) => {
  const { game } = sit(record);
  expect(game.won).toBe(true);
  game.undo();
  expect(game.won).toBe(false);
});

test.each(rowsOf('legal-moves'))('$game position %# has exactly the listed moves', (record) => {
  expect(sit(record).at.legal).toEqual(record.legal);
});
