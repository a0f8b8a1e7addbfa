import type { Card, GameModule } from '../engine/api.ts';

export default {
  api: 1,
  id: 'la-belle-lucie',
  rules: 1,
  name: { en: 'La Belle Lucie', ja: 'ラ・ベル・ルーシー' },
  summary: { en: 'Little fans', ja: '小さな扇がずらり' },
  family: { en: 'Thinkers', ja: 'じっくり' },
  difficulty: 3,
  order: 12,
  help: [
    {
      en: 'Move every card to the four foundations, which go from Ace to King in one suit.',
      ja: 'すべてのカードを4つの組札に移します。組札には、同じスートをエースからキングまで順に重ねます。',
    },
    {
      en: 'Only the top card of a fan can move. Build down the fans in the same suit; an empty fan is never filled.',
      ja: '動かせるのは、各列の一番手前のカードだけです。列には、同じスートの1つ小さい数字を重ねます。空いた列にはカードを置けません。',
    },
    {
      en: 'Twice in a game you can tap the redeal sign to shuffle the fans and deal them again in threes.',
      ja: '配り直しのマークをタップすると、列のカードをシャッフルして3枚ずつ配り直します。1ゲームに2回まで使えます。',
    },
  ],
  create(table, kit) {
    const tableau = table.piles('t', 18, {
      at: kit.grid(6, [0, 1], [1.9, 1]),
      upright: kit.grid(3, [0, 1], [1.9, 1]),
      fan: 'right',
      room: 4,
      mark: 'none',
      grab: kit.single,
      accept: kit.builds(kit.downInSuit, kit.noCard),
      holds: kit.faceUp,
    });
    const foundations = table.piles('f', 4, { at: (i) => [3.5 + i, 0], upright: (i) => [i, 0], ...kit.home });
    const dealInThrees = (cards: readonly Card[]): void =>
      table.transfer(...tableau.map((to, i) => ({ cards: cards.slice(3 * i, 3 * i + 3), to, faceUp: true })));
    table.pile('stock', {
      at: [9.5, 0],
      upright: [4.5, 0],
      ...kit.redeals(table.counter('redeals', 2), () =>
        dealInThrees(table.shuffle(tableau.flatMap((pile) => pile.cards))),
      ),
      holds: () => false,
    });

    return { deal: dealInThrees, won: () => kit.count(foundations) === 52, safe: () => true, finish: 'home' };
  },
} satisfies GameModule;
