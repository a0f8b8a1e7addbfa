import type { GameModule, Pile } from '../engine/api.ts';

export default {
  api: 1,
  id: 'forty-thieves',
  rules: 1,
  name: { en: 'Forty Thieves', ja: '40人の盗賊' },
  summary: { en: 'Two decks', ja: 'トランプ2組で' },
  family: { en: 'Classics', ja: '定番' },
  difficulty: 3,
  order: 10,
  help: [
    {
      en: 'Move both decks to the eight foundations, which go from Ace to King in one suit.',
      ja: '2組のカードをすべて、8つの組札に移します。組札には、同じスートをエースからキングまで順に重ねます。',
    },
    {
      en: 'Build down the columns in the same suit. Any card can fill an empty column.',
      ja: '場札の列には、同じスートの1つ小さい数字を重ねます。空いた列にはどのカードでも置けます。',
    },
    {
      en: 'Cards move one at a time; a run moves at once if the empty columns would allow it.',
      ja: 'カードは1枚ずつ動かします。順に並んだカードは、空いた列を使って1枚ずつ動かせる枚数なら、まとめて動かせます。',
    },
    {
      en: 'Tap the stock to turn one card onto the waste. You go through it only once.',
      ja: '山札をタップすると、捨て札に1枚めくります。山札は1周しか使えません。',
    },
  ],
  create(table, kit) {
    const waste = table.pile('waste', {
      at: [1, 0],
      upright: [5.2, -1],
      sideways: [12.4, 0.3],
      grab: kit.single,
      holds: kit.faceUp,
    });
    const stock = table.pile('stock', {
      at: [0, 0],
      upright: [6.2, -1],
      sideways: [12.4, 1.3],
      ...kit.drawsTo(table, waste, { redeals: false }),
    });
    const foundations = table.piles('f', 8, {
      at: (i) => [2.3 + i, 0],
      upright: kit.grid(2, [5.2, 0]),
      sideways: kit.grid(2),
      ...kit.home,
    });
    const tableau: Pile[] = table.piles('t', 10, {
      at: (i) => [0.15 + i, 1],
      upright: kit.grid(5, [0, 0], [1, 3.2]),
      sideways: (i) => [2.2 + i, 0],
      fan: 'down',
      room: 11,
      grab: kit.runOf(kit.downInSuit),
      accept: (cards, pile) =>
        kit.all(
          kit.builds(kit.downInSuit)(cards, pile),
          kit.atMost(cards, 2 ** (kit.empties(tableau) - Number(pile.empty))),
        ),
      holds: kit.faceUp,
    });

    return {
      deck: { copies: 2 },
      deal: (deck) => table.transfer({ cards: deck.slice(40), to: stock }, ...kit.spread(deck, tableau, 4, 0)),
      won: () => kit.count(foundations) === 104,
      // Which of two twins goes up matters, so only the player sends up anything higher.
      safe: (card) => card.rank === 1,
      finish: 'home',
    };
  },
} satisfies GameModule;
