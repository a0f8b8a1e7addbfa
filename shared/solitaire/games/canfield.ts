import type { Card, GameModule, Pile, Ruling } from '../engine/api.ts';

const WHY = {
  notBase: {
    en: 'A foundation starts with the same rank as the first one did.',
    ja: '組札は、最初の組札と同じ数字から始めます。',
  },
  noBase: {
    en: 'A foundation must hold the card that sets the base rank.',
    ja: '始まりの数字を決めるカードが、組札に必要です。',
  },
};

export default {
  api: 1,
  id: 'canfield',
  rules: 1,
  name: { en: 'Canfield', ja: 'キャンフィールド' },
  summary: { en: 'Tight and tricky', ja: '狭くて手ごわい' },
  family: { en: 'Classics', ja: '定番' },
  difficulty: 3,
  order: 9,
  help: [
    {
      en: 'Move every card to the foundations. The first card dealt there sets the rank that all four start from; they go up in suit, with Ace after King.',
      ja: 'すべてのカードを組札に移します。4つの組札はどれも、最初に組札へ配られたカードと同じ数字から始めます。同じスートの1つ大きい数字を重ね、キングの次はエースです。',
    },
    {
      en: 'Build down the columns in alternating colours, with King on Ace. Any run can move.',
      ja: '場札の列には、赤と黒を交互に、1つ小さい数字を重ねます。エースにはキングを重ねられます。順に並んだカードは、何枚でもまとめて動かせます。',
    },
    {
      en: 'The top card of the reserve can be played, and fills an empty column at once. When the reserve is gone, any card can.',
      ja: '予備札の一番上のカードも使えます。列が空くと、そのカードがすぐに入ります。予備札がなくなったあとは、空いた列にどのカードでも置けます。',
    },
    {
      en: 'Tap the stock to turn three cards, as often as you like.',
      ja: '山札をタップすると3枚めくります。山札は何周でもできます。',
    },
  ],
  create(table, kit) {
    const [down, up] = [kit.wrapping(kit.downAlternating), kit.wrapping(kit.upInSuit)];
    const base = (): number | undefined => foundations.find((pile) => !pile.empty)?.cards[0]?.rank;
    const isBase = (card: Card): Ruling => card.rank === base() || WHY.notBase;

    const waste = table.pile('waste', {
      at: [1, 0],
      upright: [2.5, -1],
      sideways: [8, 0.3],
      fan: 'right',
      show: 3,
      grab: kit.single,
      holds: kit.faceUp,
    });
    const stock = table.pile('stock', {
      at: [0, 0],
      upright: [4.2, -1],
      sideways: [8.6, 1.3],
      ...kit.drawsTo(table, waste, { count: 3 }),
    });
    const reserve = table.pile('reserve', {
      at: [0.5, 1.2],
      upright: [0, 1],
      sideways: [2.4, 0],
      mark: 'spent',
      grab: kit.single,
    });
    const foundations: Pile[] = table.piles('f', 4, {
      at: (i) => [3 + i, 0],
      upright: (i) => [1.2 + i, 0],
      sideways: kit.grid(2),
      mark: () => base() ?? 'paw',
      accept: (cards, pile) => kit.all(kit.oneCard(cards), kit.builds(up, isBase)(cards, pile)),
      holds: (cards) => kit.all(kit.faceUp(cards), isBase(cards[0]), kit.inSequence(cards, up)),
    });
    const tableau = table.piles('t', 4, {
      at: (i) => [3 + i, 1],
      upright: (i) => [1.2 + i, 1],
      sideways: (i) => [3.7 + i, 0],
      fan: 'down',
      grab: kit.runOf(down),
      accept: kit.builds(down),
      holds: kit.faceUp,
    });

    return {
      deal: (deck) =>
        table.transfer(
          { cards: deck.slice(18), to: stock },
          { cards: deck.slice(0, 13), to: reserve },
          ...kit.spread(deck.slice(13), [...foundations.slice(0, 1), ...tableau], 1, 0),
        ),
      settle() {
        const space = tableau.find((pile) => pile.empty);
        if (space && reserve.top) table.transfer({ cards: [reserve.top], to: space, faceUp: true });
        table.turnUp(reserve.top);
      },
      won: () => kit.count(foundations) === 52,
      possible: () => base() !== undefined || WHY.noBase,
      finish: 'draw',
    };
  },
} satisfies GameModule;
