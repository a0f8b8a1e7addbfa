import type { GameModule, Pile } from '../engine/api.ts';

export default {
  api: 1,
  id: 'freecell',
  rules: 1,
  name: 'FreeCell',
  summary: 'Pure skill',
  family: 'Free cells',
  difficulty: 2,
  order: 3,
  help: [
    'Move every card to the four foundations, which go from Ace to King in one suit.',
    'Build down the columns in alternating colours. Any card can fill an empty column, and each of the four cells holds one card.',
    'A run moves at once if there is room to move it card by card: one more than the free cells, doubled for each other empty column.',
    'Deal numbers are the ones that Microsoft FreeCell uses. Nearly every deal can be won.',
  ],
  create(table, kit) {
    const cells = table.piles('c', 4, {
      at: (i) => [i, 0],
      sideways: (i) => [i % 2, Math.floor(i / 2)],
      ...kit.cell,
    });
    const foundations = table.piles('f', 4, {
      at: (i) => [4 + i, 0],
      sideways: (i) => [10.4 + (i % 2), Math.floor(i / 2)],
      mark: 1,
      accept: kit.foundation(),
      holds: kit.suitFromAce,
    });
    // The destination is no help in moving a run to it, even when it is empty.
    const room = (to: Pile): number =>
      (kit.empties(cells) + 1) * 2 ** kit.empties(tableau.filter((pile) => pile !== to));
    const tableau: Pile[] = table.piles('t', 8, {
      at: (i) => [i, 1],
      sideways: (i) => [2.2 + i, 0],
      fan: 'down',
      room: 13,
      grab: kit.runOf(kit.downAlternating),
      accept: (cards, pile) => kit.all(kit.builds(kit.downAlternating)(cards, pile), kit.atMost(cards, room(pile))),
      holds: kit.faceUp,
    });

    return {
      deck: { order: 'microsoft' },
      deal: (deck) =>
        table.transfer(
          ...kit.spread(
            deck,
            tableau,
            (i) => (i < 4 ? 7 : 6),
            () => 0,
          ),
        ),
      won: () => kit.count(foundations) === 52,
    };
  },
} satisfies GameModule;
