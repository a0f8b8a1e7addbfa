import type { Card, GameModule } from '../engine/api.ts';

export default {
  api: 1,
  id: 'aces-up',
  rules: 1,
  name: 'Aces Up',
  summary: 'Leave the Aces',
  family: 'Quick',
  difficulty: 3,
  order: 22,
  help: [
    'Discard everything but the four Aces, which are high.',
    'The last card of a column can be discarded when another column ends in a higher card of the same suit. It can also move to an empty column.',
    'Tap the stock to deal a card onto each column.',
  ],
  create(table, kit) {
    const height = (card: Card): number => (card.rank === 1 ? 14 : card.rank);
    const tableau = table.piles('t', 4, {
      at: (i) => [1.3 + i, 0],
      upright: (i) => [i, 0],
      fan: 'down',
      room: 10,
      grab: kit.single,
      accept: (_, pile) => pile.empty || 'A card can move only to an empty column.',
      holds: kit.faceUp,
    });
    const stock = table.pile('stock', { at: () => [0, 0], upright: () => [3, -1], ...kit.dealsTo(table, tableau) });
    const discard = table.pile('f1', {
      name: () => 'Discards',
      at: () => [5.6, 0],
      upright: () => [2, -1],
      mark: 'paw',
      accept: ([card]) =>
        tableau.some(({ top }) => top?.suit === card.suit && height(top) > height(card)) ||
        'To discard a card, a higher one of its suit must be showing.',
      holds: (cards) => kit.all(kit.faceUp(cards), cards.every((card) => card.rank > 1) || 'Aces are never discarded.'),
    });

    return {
      deal: (deck) =>
        table.transfer(
          { cards: deck.slice(4), to: stock },
          ...kit.spread(
            deck,
            tableau,
            () => 1,
            () => 0,
          ),
        ),
      won: () => discard.size === 48,
    };
  },
} satisfies GameModule;
