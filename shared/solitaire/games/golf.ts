import type { GameModule } from '../engine/api.ts';

export default {
  api: 1,
  id: 'golf',
  rules: 1,
  name: { en: 'Golf', ja: 'ゴルフ' },
  summary: { en: 'Up or down', ja: '1つ上か、1つ下か' },
  family: { en: 'Quick', ja: 'お手軽' },
  difficulty: 2,
  order: 6,
  help: [
    {
      en: 'Clear the seven columns. Play the last card of a column onto the waste if it is one rank higher or lower, in any suit.',
      ja: '7つの列のカードをすべて取り除きます。列の一番手前のカードは、捨て札より数字が1つ大きいか小さければ、スートに関係なく捨て札に重ねられます。',
    },
    {
      en: 'King and Ace are not neighbours: only a 2 goes on an Ace, and only a Queen on a King.',
      ja: 'キングとエースはつながりません。エースに重ねられるのは2だけ、キングに重ねられるのはクイーンだけです。',
    },
    {
      en: 'When nothing fits, tap the stock for a new card. You go through it only once.',
      ja: '出せるカードがなければ、山札をタップして1枚めくります。山札は1周しか使えません。',
    },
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
      at: [3.6, 2.2],
      upright: [3.6, 3],
      sideways: [7.4, 0],
      accept: kit.builds(kit.nextRank),
      holds: kit.faceUp,
    });
    const stock = table.pile('stock', {
      at: [2.4, 2.2],
      upright: [2.4, 3],
      sideways: [7.4, 1],
      ...kit.drawsTo(table, waste, { redeals: false }),
    });

    return {
      deal: (deck) =>
        table.transfer({ cards: deck.slice(36), to: stock }, ...kit.spread(deck, tableau, 5, 0), {
          cards: deck.slice(35, 36),
          to: waste,
          faceUp: true,
        }),
      won: () => kit.count(tableau) === 0,
    };
  },
} satisfies GameModule;
