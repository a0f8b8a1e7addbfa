import { expect, test } from 'vitest';
import { sit, stateOf } from '../testing/play.ts';
import { finishingMoves } from './finish.ts';

const upTo = (last, suit) => [...'A23456789TJQK'.slice(0, last)].map((rank) => rank + suit).join(' ');
const HOME = { f1: upTo(13, 'C'), f2: upTo(13, 'D'), f3: upTo(13, 'H'), f4: upTo(9, 'S') };
const klondike = (piles, options = {}) => sit({ game: 'klondike', options, piles: { ...HOME, ...piles } }).game;

test('it finishes through the stock, as one turn, and looking changes nothing', () => {
  const game = klondike({ t1: 'KS', stock: 'ts js qs' });
  game.play({ kind: 'tap', pile: 'stock' });
  game.undo();
  const before = stateOf(game);
  const moves = finishingMoves(game);
  expect([stateOf(game), game.history.undone]).toEqual([before, ['stock']]);
  game.play(...moves);
  expect([game.won, game.history.done.length]).toEqual([true, 1]);
});

test('it is not offered while a column hides a card, or where it would not win', () => {
  expect(finishingMoves(klondike({ t1: 'ks QS JS TS' }))).toBeNull();
  expect(finishingMoves(klondike({ t1: 'KS QS TS JS' }))).toBeNull();
  expect(finishingMoves(klondike({ t1: 'KS', stock: 'qs ts js' }, { draw: 3 }))).toBeNull();
});

test('it is not offered where it would pay for turning the waste over', () => {
  const piles = { t1: 'KS', waste: 'TS JS QS' };
  // The 9 earns points that the redeal would take away. With no points there is nothing to lose.
  expect(finishingMoves(klondike({ ...piles, f4: upTo(8, 'S'), t2: '9S' }))).toBeNull();
  expect(finishingMoves(klondike(piles))).not.toBeNull();
});

test('it is not offered in a game whose every move to the foundation is a choice', () => {
  const f1 = ['S', 'C', 'D'].map((suit) => upTo(13, suit)).join(' ');
  expect(
    finishingMoves(sit({ game: 'black-hole', piles: { f1: `${f1} ${upTo(12, 'H')}`, t1: 'KH' } }).game),
  ).toBeNull();
});

test('a game with no choices is played out to its end', () => {
  const { game } = sit({ game: 'clock', deal: 1 });
  game.play(...finishingMoves(game));
  expect([game.legalMoves(), finishingMoves(game)]).toEqual([[], null]);
});
