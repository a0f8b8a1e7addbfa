import type { Card, GameModule } from '../engine/api.ts';

const WHY = {
  notEmpty: { en: 'A card can move only to an empty column.', ja: 'カードを移せるのは、空いた列だけです。' },
  notBeaten: {
    en: 'To discard a card, a higher one of its suit must be showing.',
    ja: '捨てるには、同じスートのより強いカードが列の一番手前に必要です。',
  },
  ace: { en: 'Aces are never discarded.', ja: 'エースは捨てられません。' },
};

export default {
  api: 1,
  id: 'aces-up',
  rules: 1,
  name: { en: 'Aces Up', ja: 'エースアップ' },
  summary: { en: 'Leave the Aces', ja: 'エースだけを残す' },
  family: { en: 'Quick', ja: 'お手軽' },
  difficulty: 3,
  order: 22,
  help: [
    {
      en: 'Discard everything but the four Aces, which are high.',
      ja: '4枚のエース以外をすべて捨てます。エースは一番強いカードです。',
    },
    {
      en: 'The last card of a column can be discarded when another column ends in a higher card of the same suit. It can also move to an empty column.',
      ja: '列の一番手前のカードは、同じスートのより強いカードがほかの列の一番手前にあれば捨てられます。空いた列に移すこともできます。',
    },
    { en: 'Tap the stock to deal a card onto each column.', ja: '山札をタップすると、各列に1枚ずつ配ります。' },
  ],
  create(table, kit) {
    const height = (card: Card): number => (card.rank === 1 ? 14 : card.rank);
    const tableau = table.piles('t', 4, {
      at: (i) => [1.3 + i, 0],
      upright: (i) => [i, 0],
      fan: 'down',
      room: 10,
      grab: kit.single,
      accept: (_, pile) => pile.empty || WHY.notEmpty,
      holds: kit.faceUp,
    });
    const stock = table.pile('stock', { at: [0, 0], upright: [3, -1], ...kit.dealsTo(table, tableau) });
    const discard = table.pile('f1', {
      name: { en: 'The discards', ja: '捨て札' },
      at: [5.6, 0],
      upright: [2, -1],
      mark: 'paw',
      accept: ([card]) =>
        tableau.some(({ top }) => top?.suit === card.suit && height(top) > height(card)) || WHY.notBeaten,
      holds: (cards) => kit.all(kit.faceUp(cards), cards.every((card) => card.rank > 1) || WHY.ace),
    });

    return {
      deal: (deck) => table.transfer({ cards: deck.slice(4), to: stock }, ...kit.spread(deck, tableau, 1, 0)),
      won: () => discard.size === 48,
    };
  },
} satisfies GameModule;
