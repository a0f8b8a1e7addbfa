import type { GameModule } from '../engine/api.ts';

export default {
  api: 1,
  id: 'golf',
  rules: 1,
  name: 'Golf',
  summary: 'Up or down',
  family: 'Quick',
  difficulty: 2,
  order: 6,
  help: [
    'Clear the seven columns. Play the last card of a column onto the waste if it is one rank higher or lower, in any suit.',
    'King and Ace are not neighbours: only a 2 goes on an Ace, and only a Queen on a King.',
    'When nothing fits, tap the stock for a new card. You go through it only once.',
  ],
  create(table, kit) {
    const tableau = table.piles('t', 7, {
      at: (i) => [i, 0],
      fan: 'down',
      room: 5,
      mark: 'none',
      grab: kit.single,
      holds: kit.faceUp,
    });
    const waste = table.pile('waste', {
      at: () => [3.6, 2.2],
      upright: () => [3.6, 3],
      sideways: () => [7.4, 0],
      accept: kit.builds(kit.nextRank),
      holds: kit.faceUp,
    });
    const stock = table.pile('stock', {
      at: () => [2.4, 2.2],
      upright: () => [2.4, 3],
      sideways: () => [7.4, 1],
      ...kit.drawsTo(table, waste, { redeals: false }),
    });

    return {
      deal: (deck) =>
        table.transfer(
          { cards: deck.slice(36), to: stock },
          ...kit.spread(
            deck,
            tableau,
            () => 5,
            () => 0,
          ),
          { cards: deck.slice(35, 36), to: waste, faceUp: true },
        ),
      won: () => kit.count(tableau) === 0,
    };
  },
} satisfies GameModule;
