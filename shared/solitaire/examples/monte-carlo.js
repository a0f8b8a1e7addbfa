// Monte Carlo shows a grid, a drop that removes both cards, and a stock whose tap moves the whole table.

const SIDE = 5;
const row = (index) => Math.floor(index / SIDE);
const column = (index) => index % SIDE;
const touching = (a, b) => Math.abs(row(a) - row(b)) <= 1 && Math.abs(column(a) - column(b)) <= 1;

const WHY = {
  not13: { en: 'A pair adds up to 13.', ja: 'ペアにできるのは、足して13になる2枚です。' },
  otherRank: { en: 'Pair two cards of one rank.', ja: 'ペアにできるのは、同じ数字の2枚です。' },
  gap: { en: 'Tap the stock to close the gaps.', ja: '山札をタップすると、空きが詰まります。' },
  apart: { en: 'A pair must touch at a side or a corner.', ja: 'ペアにできるのは、縦・横・斜めに隣り合う2枚です。' },
  alone: {
    en: 'Drop a card on its partner to clear them both.',
    ja: 'カードをペアの相手に重ねると、2枚とも取り除けます。',
  },
  noGaps: { en: 'There are no gaps to close.', ja: '詰められる空きがありません。' },
};

export default {
  api: 1,
  id: 'monte-carlo',
  rules: 1,
  name: { en: 'Monte Carlo', ja: 'モンテカルロ' },
  summary: { en: 'Pair off neighbours', ja: '隣どうしでペアに' },
  difficulty: 1,
  help: [
    {
      en: 'Clear the whole pack in pairs. Two cards of one rank make a pair when they touch at a side or a corner. Each card cleared scores a point.',
      ja: 'すべてのカードをペアにして取り除きます。縦・横・斜めに隣り合う同じ数字の2枚がペアです。1枚取り除くごとに1点入ります。',
    },
    {
      en: 'Tap the stock whenever there is a gap. The cards close up towards the top left, in reading order, and the stock fills the places left over. They still close up once the stock has run out.',
      ja: '空きがあれば、いつでも山札をタップできます。カードは横書きの順で左上へ詰まり、残った場所に山札から配られます。山札がなくなったあとも詰められます。',
    },
    {
      en: 'You need not take every pair: one left in place may bring other cards together.',
      ja: 'ペアをすべて取る必要はありません。残しておくと、ほかのカードが隣り合うこともあります。',
    },
    {
      en: 'In Thirteens a pair adds up to 13, with Ace 1, Jack 11 and Queen 12. A King goes by itself.',
      ja: '「合計13」では、足して13になる2枚がペアです。エースは1、ジャックは11、クイーンは12と数え、キングは1枚で取り除けます。',
    },
  ],
  options: { pairs: ['rank', 'thirteens'] },
  labels: {
    pairs: { en: 'Pairs', ja: 'ペア' },
    'pairs=rank': { en: 'Same rank', ja: '同じ数字' },
    'pairs=thirteens': { en: 'Thirteens', ja: '合計13' },
  },

  create(table, kit, options) {
    const thirteens = options.pairs === 'thirteens';
    const score = table.tally('score', 0);
    const match = (a, b) => (thirteens ? a.rank + b.rank === 13 || WHY.not13 : a.rank === b.rank || WHY.otherRank);

    const grid = table.piles('t', SIDE * SIDE, {
      at: kit.grid(SIDE, [1.5, 0]),
      upright: kit.grid(SIDE),
      // Five whole rows would make the cards tiny, so on a sideways phone they overlap.
      sideways: kit.grid(SIDE, [1.5, 0], [1.1, 0.6]),
      name: (index) => ({
        en: `Row ${row(index) + 1}, place ${column(index) + 1}`,
        ja: `${row(index) + 1}段目の${column(index) + 1}番目`,
      }),
      asks: true,
      grab: kit.single,
      accept([card], pile, from) {
        if (pile.empty) return WHY.gap;
        return kit.all(match(card, pile.top), touching(pile.index, from.index) || WHY.apart);
      },
      drop: ([card], pile) => table.transfer({ cards: [pile.top, card], to: cleared }),
    });

    const cleared = table.pile('f1', {
      at: [0, 1],
      upright: [0, -1],
      name: { en: 'Cleared cards', ja: '取り除いたカード' },
      mark: thirteens ? 13 : 'paw',
      accept: ([card]) => (thirteens && card.rank === 13) || WHY.alone,
    });

    const stock = table.pile('stock', {
      at: [0, 0],
      upright: [4, -1],
      mark: () => (canCloseUp() ? 'redeal' : 'spent'),
      tap: {
        label: { en: 'Close the gaps', ja: '空きを詰める' },
        when: () => canCloseUp() || WHY.noGaps,
        run: closeUp,
      },
    });

    /** There is a gap, and some card to move into it. */
    function canCloseUp() {
      const gap = grid.findIndex((pile) => pile.empty);
      return gap >= 0 && kit.count([stock, ...grid.slice(gap)]) > 0;
    }

    /** Lays the grid's cards out again in order, followed by the stock's from the top. */
    function closeUp() {
      const cards = [...grid.flatMap((pile) => pile.cards), ...stock.cards.toReversed()];
      table.transfer(...cards.slice(0, grid.length).map((card, i) => ({ cards: [card], to: grid[i], faceUp: true })));
    }

    return {
      deal(deck) {
        table.transfer({ cards: deck, to: stock });
        closeUp();
      },
      moved() {
        score.value = cleared.size;
      },
      won: () => cleared.size === 52,
    };
  },
};
