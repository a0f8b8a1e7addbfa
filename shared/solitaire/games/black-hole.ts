import type { Card, GameModule } from '../engine/api.ts';

export default {
  api: 1,
  id: 'black-hole',
  rules: 1,
  name: 'Black Hole',
  summary: 'Feed the hole',
  family: 'Quick',
  difficulty: 2,
  order: 21,
  help: [
    'Feed every card to the hole, which starts as the Ace of spades.',
    'The top card of a fan can go in if it is one rank higher or lower, in any suit; King and Ace are neighbours.',
    'Nothing else moves and there is no stock, so plan your path before you set out.',
  ],
  create(table, kit) {
    // The fans and the hole share a grid of 18 places.
    const [wide, tall] = [kit.grid(6, [0, 0], [1.75, 1.1]), kit.grid(3, [0, 0], [1.75, 1])];
    const around = (grid: typeof wide, hole: number) => (i: number) => grid(i < hole ? i : i + 1);
    const fans = table.piles('t', 17, {
      at: around(wide, 8),
      upright: around(tall, 10),
      fan: 'right',
      room: 3,
      mark: 'none',
      grab: kit.single,
      holds: kit.faceUp,
    });
    const hole = table.pile('f1', {
      name: () => 'The hole',
      at: () => [3.8, 1.1],
      upright: () => [2.05, 3],
      badge: () => 'Hole',
      accept: kit.builds(kit.wrapping(kit.nextRank)),
      holds: kit.faceUp,
    });
    const isFirst = (card: Card): boolean => card.rank === 1 && card.suit === 'S';

    return {
      deal: (deck) =>
        table.transfer(
          { cards: deck.filter(isFirst), to: hole, faceUp: true },
          ...kit.spread(
            deck.filter((card) => !isFirst(card)),
            fans,
            () => 3,
            () => 0,
          ),
        ),
      won: () => hole.size === 52,
      possible: () => !hole.empty || 'The hole starts with the Ace of spades.',
    };
  },
} satisfies GameModule;
