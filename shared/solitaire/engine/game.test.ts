import { expect, test } from 'vitest';
import { stateOf } from '../testing/play.ts';
import { LocalDealer } from './dealer.ts';
import { Game } from './game.ts';
import { positionOf } from './position.ts';
import { parseRecord } from './record.ts';

const TAP = { kind: 'tap', pile: 'stock' };

/** A game whose stock, when tapped, does whatever the test says. */
const toy = (run, { when = () => true, settle = () => {} } = {}) => ({
  api: 1,
  id: 'toy',
  rules: 1,
  name: 'Toy',
  create(table) {
    const piles = table.piles('t', 3, { at: (i) => [i, 1] });
    const left = table.counter('left', 3);
    const stock = table.pile('stock', {
      at: () => [0, 0],
      tap: { label: 'Go', when: () => when(parts), run: () => run(parts) },
    });
    const parts = { table, piles, stock, left };
    return {
      deal: (deck) => table.transfer({ cards: deck.slice(0, 2), to: piles[0] }, { cards: deck.slice(2), to: stock }),
      settle: () => settle(parts),
      won: () => false,
    };
  },
});

function busyTurn({ table, piles, stock, left }) {
  const extra = table.pile(`x${left.value}`, { at: () => [5, 5] });
  extra.x = 3;
  piles[1].y = left.value--;
  table.tally(`streak${left.value}`, 0).value = 7;
  table.transfer({ cards: table.shuffle(stock.cards).slice(0, 5), to: extra, faceUp: true });
}

test('making and moving piles, counters and shuffles are all undone and redone exactly', () => {
  const game = new Game(toy(busyTurn), { deal: 1 });
  const before = stateOf(game);
  game.play(TAP);
  const after = stateOf(game);
  expect(game.table.find('x3')).toMatchObject({ x: 3, y: 5, size: 5 });
  game.undo();
  expect(stateOf(game)).toBe(before);
  game.redo();
  expect(stateOf(game)).toBe(after);
});

test('a shuffle comes out the same when the move is undone and made again', () => {
  const game = new Game(toy(busyTurn), { deal: 1 });
  game.play(TAP);
  const first = stateOf(game);
  game.undo();
  game.play(TAP);
  expect(stateOf(game)).toBe(first);
});

test('all legs of a transfer lift before any lands, so two piles can swap', () => {
  const swap = ({ table, piles, stock }) =>
    table.transfer({ cards: stock.cards, to: piles[0] }, { cards: piles[0].cards, to: stock });
  const game = new Game(toy(swap), { deal: 1 });
  const { stock, t1 } = positionOf(game).piles;
  game.play(TAP);
  expect(positionOf(game).piles).toEqual({ stock: t1, t1: stock });
});

test.each([
  ['throws', () => JSON.parse('{'), /JSON/],
  [
    'moves a card twice at once',
    ({ table, piles, stock }) => table.transfer(...piles.map((to) => ({ cards: [stock.top], to }))),
    /twice/,
  ],
  [
    'invents a card',
    ({ table, stock }) => table.transfer({ cards: [{ rank: 1, suit: 'S' }], to: stock }),
    /deck's cards/,
  ],
  ['names no destination', ({ table, stock }) => table.transfer({ cards: [stock.top] }), /needs `to`/],
  ['edits a pile directly', ({ stock }) => stock.cards.pop(), TypeError],
])('a module that %s is rolled back to the start of the turn, and redo survives', (_, fault, error) => {
  let faulty = false;
  const game = new Game(
    toy((parts) => {
      busyTurn(parts);
      if (faulty) fault(parts);
    }),
    { deal: 1 },
  );
  game.play(TAP);
  game.undo();
  const before = stateOf(game);
  faulty = true;
  expect(() => game.play(TAP)).toThrow(error);
  expect(stateOf(game)).toBe(before);
  expect(game.redo()).toBe(true);
});

test('a predicate cannot change the table', () => {
  const game = new Game(toy(busyTurn, { when: ({ left }) => --left.value > 0 }), { deal: 1 });
  expect(() => game.legalMoves()).toThrow(/only read/);
  expect(() => game.play(TAP)).toThrow(/only read/);
});

test('a turn of several moves is refused whole if any is', () => {
  const game = new Game(toy(busyTurn, { when: ({ left }) => left.value > 1 || 'Enough.' }), { deal: 1 });
  const before = stateOf(game);
  expect(game.play(TAP, TAP, TAP)).toEqual({ ok: false, move: TAP, reason: 'Enough.' });
  expect(stateOf(game)).toBe(before);
  game.play(TAP, TAP);
  expect(game.history.done).toEqual(['stock stock']);
});

test('settle repeats until nothing changes, and one that never would is stopped', () => {
  const drain = ({ left }) => {
    if (left.value > 0) left.value--;
  };
  expect(positionOf(new Game(toy(busyTurn, { settle: drain }), { deal: 1 })).counters).toEqual({ left: 0 });
  expect(() => new Game(toy(busyTurn, { settle: ({ left }) => left.value++ }), { deal: 1 })).toThrow(/never stops/);
});

test('the dealer answers in plain data, with a snapshot for each transfer', async () => {
  const dealer = new LocalDealer(
    toy(({ table, piles, stock }) => {
      for (const to of piles) table.transfer({ cards: [stock.top], to });
    }),
  );
  await dealer.open(parseRecord({ game: 'toy', deal: 1 }));
  const { update } = await dealer.play(TAP);
  expect(update.frames.map(({ piles }) => piles.map((pile) => pile.cards.length))).toEqual([
    [3, 0, 0, 49],
    [3, 1, 0, 48],
    [3, 1, 1, 47],
  ]);
  expect(JSON.parse(JSON.stringify(update))).toEqual(update);
});
