import { expect, test } from 'vitest';
import { findGame } from '../catalogue.ts';
import { LocalDealer } from '../engine/dealer.ts';
import { parseMove } from '../engine/move.ts';
import { parseRecord } from '../engine/record.ts';
import { withRest } from '../testing/play.ts';

/** `turn` plays a move with auto-play on, and returns the turn as the record has it. */
async function open(game, piles, rest = {}) {
  const dealer = new LocalDealer(findGame(game));
  await dealer.open(parseRecord({ game, piles, ...rest }));
  return { dealer, turn: async (move) => (await dealer.play(parseMove(move), true)).update.record.moves.at(-1) };
}
const faceUp = (game, piles, last = 't8', deck = {}) =>
  open(game, withRest({ [last]: 'KS', ...piles }, last, { faceUp: true, deck }));
const klondike = (piles, rest = {}) => open('klondike', withRest({ stock: 'kd', ...piles }, 'stock'), rest);
const upTo = (rank, suit) => [...'A23456789'.slice(0, rank)].map((each) => each + suit).join(' ');
const homes = (hearts, diamonds, clubs, spades) => ({
  f1: upTo(hearts, 'H'),
  f2: upTo(diamonds, 'D'),
  f3: upTo(clubs, 'C'),
  f4: upTo(spades, 'S'),
});

test('safe cards follow in the same turn, and one undo takes them all back', async () => {
  const { dealer, turn } = await faceUp('freecell', { t1: '3H 2H AH 9C' });
  expect(await turn('t1>c1')).toBe('t1>c1 t1>f1 t1>f1');
  const { record, now } = await dealer.undo();
  expect([record.moves, now.piles.find((pile) => pile.id === 't1').cards.length]).toEqual([[], 4]);
});

test.each([
  ['freecell', homes(4, 0, 4, 4), true],
  ['freecell', homes(4, 2, 3, 3), true],
  ['freecell', homes(4, 1, 3, 4), false],
  ['freecell', homes(4, 4, 2, 4), false],
  ['bakers-game', homes(4, 0, 0, 0), true],
  ['beleaguered-castle', homes(4, 3, 3, 3), true],
  ['beleaguered-castle', homes(4, 2, 4, 4), false],
])('%s: is the 5 of hearts safe over %j? %s', async (game, foundations, safe) => {
  const { turn } = await faceUp(game, { t1: '5H 9C', ...foundations });
  expect(await turn('t1>t2')).toBe(safe ? 't1>t2 t1>f1' : 't1>t2');
});

test('Klondike, where cards can come back, also wants the other suit of the colour', async () => {
  expect(await (await klondike({ t1: '5H', ...homes(4, 1, 4, 4) })).turn('stock')).toBe('stock');
  expect(await (await klondike({ t1: '5H', ...homes(4, 2, 3, 3) })).turn('stock')).toBe('stock t1>f1');
});

test('Klondike plays from the waste in draw one, and never in draw three', async () => {
  const piles = { stock: 'ah 9c 9d' };
  expect(await (await klondike({ stock: 'ah' })).turn('stock')).toBe('stock waste>f1');
  expect(await (await klondike(piles, { options: { draw: 3 } })).turn('stock')).toBe('stock');
});

test('Yukon keeps even a 2 until both opposite Aces are home', async () => {
  const { turn } = await open('yukon', withRest({ t1: '2H KC', f1: 'AH', f2: 'AC', t7: '9D' }, 't7'));
  expect(await turn('t1>t2')).toBe('t1>t2');
});

test('Forty Thieves sends up only Aces, and Black Hole nothing', async () => {
  expect(await (await faceUp('forty-thieves', { t1: '2H AH 9C' }, 't10', { copies: 2 })).turn('t1>t2')).toBe(
    't1>t2 t1>f1',
  );
  expect(await (await faceUp('black-hole', { f1: 'AS', t1: '3H 2H' }, 't17')).turn('t1>f1')).toBe('t1>f1');
});

test('a card taken back from a foundation is left alone, after a reload too', async () => {
  const piles = { t1: '3S', f1: 'AH 2H' };
  const { turn } = await klondike(piles);
  expect([await turn('f1>t1'), await turn('stock')]).toEqual(['f1>t1', 'stock']);
  expect(await (await klondike(piles, { moves: ['f1>t1'] })).turn('stock')).toBe('stock');
});

test('a card that an undo brought back is left alone', async () => {
  const { dealer, turn } = await klondike({ t1: 'AH' });
  expect(await turn('stock')).toBe('stock t1>f1');
  await dealer.undo();
  expect(await turn('stock')).toBe('stock');
});
