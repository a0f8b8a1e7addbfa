import { expect, test } from 'vitest';
import * as library from './library.ts';
import { wins } from './testing/rows.ts';

const { games, openGame } = library;
const freecell = games.find(({ id }) => id === 'freecell');

test('the package exports what it promises, and no more', () => {
  expect(Object.keys(library).sort()).toEqual(['checkGame', 'games', 'loadScript', 'openGame']);
});

test('a game is played, undone and opened again from its record', () => {
  const game = openGame(freecell);
  expect(game.play('t6>c1')).toEqual({ ok: true });
  expect(game.play('t6>c1')).toEqual({ ok: false, reason: 'A cell holds only one card.' });
  expect(game.play('?')).toMatchObject({ ok: false });
  expect([game.undo(), game.undo()]).toEqual([true, false]);

  const again = openGame(freecell, game.record());
  expect(again.redo()).toBe(true);
  expect(again.position().piles.c1).toBe('3D');
});

test('a winning record replays to a win, but only in its own game', () => {
  const win = wins.find(({ game }) => game === 'freecell');
  expect(openGame(freecell, win).position().won).toBe(true);
  expect(() => openGame(games[0], win)).toThrow('This record is of freecell, not accordion.');
});
