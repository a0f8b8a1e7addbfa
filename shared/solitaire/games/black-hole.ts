import type { Card, GameModule } from '../engine/api.ts';

const WHY = {
  emptyHole: { en: 'The hole starts with the Ace of spades.', ja: 'ブラックホールはスペードのエースから始まります。' },
};

export default {
  api: 1,
  id: 'black-hole',
  rules: 1,
  name: { en: 'Black Hole', ja: 'ブラックホール' },
  summary: { en: 'Feed the hole', ja: 'すべてを穴の中へ' },
  family: { en: 'Quick', ja: 'お手軽' },
  difficulty: 2,
  order: 21,
  help: [
    {
      en: 'Feed every card to the hole, which starts as the Ace of spades.',
      ja: 'すべてのカードをブラックホールに入れます。ブラックホールはスペードのエースから始まります。',
    },
    {
      en: 'The top card of a fan can go in if it is one rank higher or lower, in any suit; King and Ace are neighbours.',
      ja: '各列の一番手前のカードは、数字が1つ大きいか小さければ、スートに関係なく入れられます。キングとエースはつながります。',
    },
    {
      en: 'Nothing else moves and there is no stock, so plan your path before you set out.',
      ja: 'ほかの動かし方はなく、山札もありません。道筋を考えてから始めましょう。',
    },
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
      name: { en: 'The hole', ja: 'ブラックホール' },
      at: [3.8, 1.1],
      upright: [2.05, 3],
      badge: () => ({ en: 'Hole', ja: '穴' }),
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
            3,
            0,
          ),
        ),
      won: () => hole.size === 52,
      possible: () => !hole.empty || WHY.emptyHole,
    };
  },
} satisfies GameModule;
