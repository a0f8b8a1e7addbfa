// Rules that no bundled game has. In each, the way home is open or shut, and only a shut one is a dead end.
import { expect, test } from 'vitest';
import { findGame } from '../catalogue.ts';
import { Game } from '../engine/game.ts';
import { sit, stateOf, withRest } from '../testing/play.ts';
import { isStuck } from './stuck.ts';

/** A game of three Spades, won by sending one home. `setOut` makes the other piles, and says which card may go. */
function position(setOut, piles, open) {
  const create = (table, kit) => {
    const { mayGo, settle } = setOut(table, kit);
    const home = table.pile('f1', { accept: ([card], _, from) => open && mayGo(card, from) });
    return { deck: { suits: ['S'], ranks: [1, 2, 3] }, deal() {}, settle, won: () => !home.empty };
  };
  return new Game({ api: 1, id: 'odd', rules: 1, name: 'Odd', create }, { piles });
}
const button = (run, when = () => true) => ({ tap: { label: 'Tap', when, run } });
const lone = (kit) => ({ grab: kit.single, accept: (_, pile) => pile.empty });

const ODD_GAMES = {
  'columns that are not interchangeable': [
    (table, kit) => {
      table.pile('reserve');
      const columns = table.piles('t', 2, { fan: 'down', ...lone(kit) });
      return { mayGo: (_, from) => from === columns[1] };
    },
    { t1: 'AS', reserve: '2s 3s' },
  ],
  'cells that are not interchangeable': [
    (table, kit) => {
      table.pile('reserve');
      const cells = table.piles('c', 2, kit.cell);
      return { mayGo: (_, from) => from === cells[1] };
    },
    { c1: 'AS', reserve: '2s 3s' },
  ],
  'a stock that moves the table round': [
    (table, kit) => {
      const ring = table.piles('t', 3, { grab: kit.single });
      const turn = () => table.transfer(...ring.map(({ cards }, i) => ({ cards, to: ring[(i + 1) % 3] })));
      table.pile('stock', button(turn));
      return { mayGo: (card, from) => card.rank === 1 && from === ring[2] };
    },
    { t1: 'AS', t2: '2S', t3: '3S' },
  ],
  'a waste whose top card decides what else may move': [
    (table, kit) => {
      const waste = table.pile('waste');
      table.pile('stock', kit.drawsTo(table, waste));
      table.pile('t1', { grab: kit.single });
      return { mayGo: () => waste.top?.rank === 3 };
    },
    { t1: 'AS', stock: '3s 2s' },
  ],
  'a stock that only a move to and fro unlocks': [
    (table, kit) => {
      const [, key] = table.piles('c', 2, { grab: kit.single, accept: ([card]) => card.rank === 1 });
      const waste = table.pile('waste', { grab: kit.single });
      const { tap } = kit.drawsTo(table, waste);
      table.pile('stock', { tap: { ...tap, when: () => !key.empty } });
      return { mayGo: (card) => card.rank === 3 };
    },
    { c1: 'AS', stock: '3s 2s' },
  ],
  'a button that only counts': [
    (table, kit) => {
      const dial = table.counter('dial', 0);
      table.pile(
        'dial',
        button(() => {
          dial.value = (dial.value + 1) % 4;
        }),
      );
      table.pile('t1', { grab: kit.single });
      return { mayGo: () => dial.value === 3 };
    },
    { t1: 'AS 2S 3S' },
  ],
  'a button that only moves a pile': [
    (table, kit) => {
      const boat = table.pile('t1', { at: [0, 1], grab: kit.single });
      table.pile(
        'oar',
        button(() => {
          boat.x = (boat.x + 1) % 4;
        }),
      );
      return { mayGo: () => boat.x === 3 };
    },
    { t1: 'AS 2S 3S' },
  ],
  'a stock that `settle` deals': [
    (table, kit) => {
      const hand = table.pile('t1', { grab: kit.single });
      const stock = table.pile(
        'stock',
        button(() => table.transfer({ cards: hand.cards, to: stock, faceUp: false, under: true })),
      );
      return {
        mayGo: (card) => card.rank === 3,
        settle: () => hand.empty && table.transfer({ cards: [stock.top], to: hand, faceUp: true }),
      };
    },
    { t1: 'AS', stock: '3s 2s' },
  ],
};

test.each(Object.entries(ODD_GAMES))('%s', (_, [setOut, piles]) => {
  const [open, shut] = [position(setOut, piles, true), position(setOut, piles, false)];
  const before = [stateOf(open), stateOf(shut)];
  expect([isStuck(open), isStuck(shut)]).toEqual([false, true]);
  expect([stateOf(open), stateOf(shut)]).toEqual(before);
});

test('a stock that can always be shuffled again is never given up on', () => {
  const setOut = (table, kit) => {
    const shuffle = (stock) => table.transfer({ cards: table.shuffle(stock.cards), to: stock });
    table.pile('stock', { grab: kit.single, ...button(shuffle) });
    return { mayGo: () => true };
  };
  expect(isStuck(position(setOut, { stock: 'AS 2S 3S' }, false))).toBe(false);
});

test('a copy of Klondike, searched with no shortcuts, has the same dead ends', () => {
  const columns = { t1: 'TC', t2: 'TS', t3: '4C 3H', t4: '4S', t5: '6C', t6: '6S', t7: '8C' };
  const piles = withRest({ ...columns, stock: 'qd 5h jd' }, 't7');
  const copy = (draw) => sit({ game: 'klondike', options: { draw }, piles }, { ...findGame('klondike') }).game;
  expect([isStuck(copy(1)), isStuck(copy(3))]).toEqual([false, true]);
});
