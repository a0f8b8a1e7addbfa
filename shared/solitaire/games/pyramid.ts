import type { GameModule, Pile, PileSpec, Ruling } from '../engine/api.ts';
import { heapOf } from './families/peaks.ts';

const HEAP = heapOf(Array.from({ length: 7 }, (_, row) => Array.from({ length: row + 1 }, (_, i) => 3 - row / 2 + i)));

const WHY = {
  notAKing: {
    en: 'Only a King leaves by itself. Drop this card on one that makes 13 with it.',
    ja: '1枚で取り除けるのはキングだけです。足して13になるカードに重ねてください。',
  },
  not13: { en: 'A pair must add up to 13.', ja: 'ペアにできるのは、足して13になる2枚です。' },
};

export default {
  api: 1,
  id: 'pyramid',
  rules: 1,
  name: { en: 'Pyramid', ja: 'ピラミッド' },
  summary: { en: 'Pairs to 13', ja: '足して13のペア' },
  family: { en: 'Quick', ja: 'お手軽' },
  difficulty: 2,
  order: 4,
  help: [
    {
      en: 'Clear the pyramid by removing pairs of uncovered cards that add up to 13. An Ace counts 1, a Jack 11 and a Queen 12; a King goes alone.',
      ja: '上に何も重なっていないカードから、足して13になる2枚を取り除き、ピラミッドをすべて崩します。エースは1、ジャックは11、クイーンは12と数え、キングは1枚で取り除けます。',
    },
    {
      en: 'Drop one card on its partner, or tap it. The top cards of the stock and the waste are in play too.',
      ja: 'カードをペアの相手に重ねるか、タップします。山札と捨て札の一番上のカードも使えます。',
    },
    {
      en: 'Tap the stock to move its card to the waste. You can go through it three times.',
      ja: '山札をタップすると、一番上のカードが捨て札に移ります。山札は3周まで使えます。',
    },
  ],
  create(table, kit) {
    const discard = table.pile('f1', {
      name: { en: 'The discards', ja: '取り除いたカード' },
      at: [6, 0],
      mark: 13,
      holds: kit.faceUp,
      accept: ([card]) => card.rank === 13 || WHY.notAKing,
    });
    const isFree = (pile: Pile): Ruling => (pile.role === 'tableau' ? kit.uncovered(covers[pile.index] ?? []) : true);
    const pairs: Partial<PileSpec> = {
      asks: true,
      grab: (cards, pile) => kit.all(kit.single(cards), isFree(pile)),
      accept: ([card], pile) =>
        pile.top ? kit.all(isFree(pile), card.rank + pile.top.rank === 13 || WHY.not13) : kit.noCard(),
      drop: (cards, pile) => table.transfer({ cards: [...pile.cards.slice(-1), ...cards], to: discard }),
    };

    const waste = table.pile('waste', { at: [1, 0], upright: [5, -1], ...pairs, holds: kit.faceUp });
    const stock = table.pile('stock', {
      at: [0, 0],
      upright: [6, -1],
      ...pairs,
      ...kit.drawsTo(table, waste, { redeals: table.counter('redeals', 2) }),
    });
    const pyramid = table.piles('t', 28, {
      name: HEAP.name,
      at: HEAP.places(0.45),
      upright: HEAP.places(0.62),
      mark: 'none',
      ...pairs,
      holds: kit.cell.holds,
    });
    const covers: Pile[][] = HEAP.covers(pyramid);

    return {
      deal: (deck) => table.transfer({ cards: deck.slice(28), to: stock }, ...kit.spread(deck, pyramid, 1, 0)),
      settle: () => table.turnUp(stock.top),
      won: () => kit.count(pyramid) === 0,
    };
  },
} satisfies GameModule;
