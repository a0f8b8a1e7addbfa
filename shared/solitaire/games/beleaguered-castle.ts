import type { GameModule } from '../engine/api.ts';

export default {
  api: 1,
  id: 'beleaguered-castle',
  rules: 1,
  name: 'Beleaguered Castle',
  summary: 'No room to spare',
  family: 'Thinkers',
  difficulty: 3,
  order: 20,
  help: [
    'Build the four Aces up to Kings, each in its own suit.',
    'Only the card at the right-hand end of a row can move. Build down the rows in any suit, one card at a time.',
    'Any card can fill an empty row, and making one is the key to the game.',
  ],
  create(table, kit) {
    const tableau = table.piles('t', 8, {
      at: kit.grid(2, [0, 0], [5, 1]),
      upright: (i) => [1.2, i],
      fan: 'right',
      room: 9,
      grab: kit.single,
      accept: kit.builds(kit.downAnySuit),
      holds: kit.faceUp,
    });
    const foundations = table.piles('f', 4, { at: (i) => [3.7, i], upright: (i) => [0, i], ...kit.home });

    return {
      deal: (deck) =>
        table.transfer(
          ...kit.spread(
            deck.filter((card) => card.rank === 1).sort((a, b) => a.id - b.id),
            foundations,
            () => 1,
            () => 0,
          ),
          ...kit.spread(
            deck.filter((card) => card.rank > 1),
            tableau,
            () => 6,
            () => 0,
          ),
        ),
      won: () => kit.count(foundations) === 52,
      safe: (card) => kit.progress(card, foundations).lowest >= card.rank - 2,
      finish: 'home',
    };
  },
} satisfies GameModule;
