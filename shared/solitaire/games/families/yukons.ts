import type { Kit, Rules, Table } from '../../engine/api.ts';

/** Any face-up card moves, with whatever lies on it. There is no stock. */
export function yukonGame(table: Table, kit: Kit, build: 'alternating' | 'suit'): Rules {
  const tableau = table.piles('t', 7, {
    at: (i) => [i, 0],
    upright: (i) => [i, 1],
    fan: 'down',
    room: 16,
    mark: 13,
    grab: kit.anyCard,
    accept: kit.builds(build === 'suit' ? kit.downInSuit : kit.downAlternating, kit.isKing),
  });
  const foundations = table.piles('f', 4, {
    at: (i) => [7.3, i],
    upright: (i) => [3 + i, 0],
    sideways: kit.grid(2, [7.3, 0]),
    ...kit.home,
  });
  return {
    deal: (deck) =>
      table.transfer(
        ...kit.spread(
          deck,
          tableau,
          (i) => (i === 0 ? 1 : i + 5),
          (i) => i,
        ),
      ),
    settle: () => table.turnUp(...tableau.map((pile) => pile.top)),
    won: () => kit.count(foundations) === 52,
    // Even a 2 may be needed: a buried Ace can ride onto it with all that covers it.
    safe: (card) => build === 'suit' || kit.progress(card, foundations).opposite >= card.rank - 1,
    finish: 'home',
  };
}
