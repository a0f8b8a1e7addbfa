import type { GameModule } from '../engine/api.ts';

export default {
  api: 1,
  id: 'bakers-dozen',
  rules: 1,
  name: { en: 'Baker’s Dozen', ja: 'ベーカーズ・ダズン' },
  summary: { en: 'Thirteen columns', ja: '13の列で勝負' },
  family: { en: 'Thinkers', ja: 'じっくり' },
  difficulty: 2,
  order: 19,
  help: [
    {
      en: 'Move every card to the four foundations, which go from Ace to King in one suit.',
      ja: 'すべてのカードを4つの組札に移します。組札には、同じスートをエースからキングまで順に重ねます。',
    },
    {
      en: 'Build down the columns in any suit, one card at a time. Kings are dealt to the bottom of their columns.',
      ja: '場札の列には、スートに関係なく1つ小さい数字を重ねます。動かせるのは1枚ずつです。キングは列の一番奥に配られます。',
    },
    {
      en: 'An empty column is never filled again, so think before you take its last card.',
      ja: '空いた列にはもうカードを置けません。最後の1枚は、よく考えてから動かしましょう。',
    },
  ],
  create(table, kit) {
    const tableau = table.piles('t', 13, {
      at: kit.grid(7, [0, 0], [1, 2]),
      upright: kit.grid(7, [0, 1], [1, 2]),
      sideways: (i) => [i, 1],
      fan: 'down',
      room: 7,
      mark: 'none',
      grab: kit.single,
      accept: kit.builds(kit.downAnySuit, kit.noCard),
      holds: kit.faceUp,
    });
    const foundations = table.piles('f', 4, {
      at: kit.grid(2, [7.3, 0]),
      upright: (i) => [3 + i, 0],
      sideways: (i) => [9 + i, 0],
      ...kit.home,
    });

    return {
      deal(deck) {
        const columns = tableau.map((_, column) =>
          deck.filter((_, i) => i % 13 === column).sort((a, b) => Number(b.rank === 13) - Number(a.rank === 13)),
        );
        const rows = [0, 1, 2, 3].flatMap((row) => columns.flatMap((cards) => cards.slice(row, row + 1)));
        table.transfer(...kit.spread(rows, tableau, 4, 0));
      },
      won: () => kit.count(foundations) === 52,
      safe: (card) => kit.progress(card, foundations).lowest >= card.rank - 2,
      finish: 'home',
    };
  },
} satisfies GameModule;
