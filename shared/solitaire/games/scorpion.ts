import type { GameModule, Pile } from '../engine/api.ts';

export default {
  api: 1,
  id: 'scorpion',
  rules: 1,
  name: { en: 'Scorpion', ja: 'スコーピオン' },
  summary: { en: 'Mind the sting', ja: '毒針にご用心' },
  family: { en: 'Spiders', ja: 'スパイダー系' },
  difficulty: 3,
  order: 11,
  help: [
    {
      en: 'Sort the cards into four columns, each one suit from King down to Ace. There are no foundations.',
      ja: '同じスートがキングからエースまで並んだ列を、4つ作ります。組札はありません。',
    },
    {
      en: 'Build down in the same suit. Only a King can fill an empty column, and nothing goes on an Ace.',
      ja: '場札の列には、同じスートの1つ小さい数字を重ねます。空いた列に置けるのはキングだけで、エースには何も重ねられません。',
    },
    {
      en: 'Any face-up card can move, and carries whatever lies on it, in order or not. Only that card has to fit.',
      ja: '表向きのカードはどれでも、上に重なったカードごと動かせます。上のカードは順に並んでいなくてもよく、つかんだカードが移動先に合えば置けます。',
    },
    {
      en: 'Once, whenever you like, tap the stock to deal its three cards onto the first three columns.',
      ja: '好きなときに一度だけ、山札をタップして、その3枚を左の3列に配れます。',
    },
  ],
  create(table, kit) {
    const tableau = table.piles('t', 7, {
      at: (i) => [i, 0],
      fan: 'down',
      room: 16,
      mark: 13,
      grab: kit.anyCard,
      accept: kit.builds(kit.downInSuit, kit.isKing),
    });
    const stock = table.pile('stock', {
      at: [7.3, 0],
      upright: [6, -1],
      ...kit.dealsTo(table, tableau.slice(0, 3)),
    });
    const isSorted = ({ cards }: Pile): boolean =>
      cards.length === 13 && cards.every((card) => card.faceUp) && kit.inSequence(cards, kit.downInSuit);

    return {
      deal: (deck) =>
        table.transfer({ cards: deck.slice(49), to: stock }, ...kit.spread(deck, tableau, 7, (i) => (i < 4 ? 3 : 0))),
      settle: () => table.turnUp(...tableau.map((pile) => pile.top)),
      won: () => tableau.filter(isSorted).length === 4,
    };
  },
} satisfies GameModule;
