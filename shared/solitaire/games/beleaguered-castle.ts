import type { GameModule } from '../engine/api.ts';

export default {
  api: 1,
  id: 'beleaguered-castle',
  rules: 1,
  name: { en: 'Beleaguered Castle', ja: '包囲された城' },
  summary: { en: 'No room to spare', ja: '余裕はゼロ' },
  family: { en: 'Thinkers', ja: 'じっくり' },
  difficulty: 3,
  order: 20,
  help: [
    {
      en: 'Build the four Aces up to Kings, each in its own suit.',
      ja: '4枚のエースの上に、それぞれ同じスートをキングまで順に重ねます。',
    },
    {
      en: 'Only the card at the right-hand end of a row can move. Build down the rows in any suit, one card at a time.',
      ja: '動かせるのは、各列の右端のカードだけです。列には、スートに関係なく1つ小さい数字を1枚ずつ重ねます。',
    },
    {
      en: 'Any card can fill an empty row, and making one is the key to the game.',
      ja: '空いた列にはどのカードでも置けます。列を空けることがクリアの鍵です。',
    },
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
            1,
            0,
          ),
          ...kit.spread(
            deck.filter((card) => card.rank > 1),
            tableau,
            6,
            0,
          ),
        ),
      won: () => kit.count(foundations) === 52,
      safe: (card) => kit.progress(card, foundations).lowest >= card.rank - 2,
      finish: 'home',
    };
  },
} satisfies GameModule;
