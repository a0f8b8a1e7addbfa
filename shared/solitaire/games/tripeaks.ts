import type { GameModule, Pile } from '../engine/api.ts';
import { heapOf } from './families/peaks.ts';

const HEAP = heapOf([
  [1.5, 4.5, 7.5],
  [1, 2, 4, 5, 7, 8],
  [0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5],
  [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
]);

export default {
  api: 1,
  id: 'tripeaks',
  rules: 1,
  name: { en: 'TriPeaks', ja: 'トライピークス' },
  summary: { en: 'Quick streaks', ja: '連続で取って爽快' },
  family: { en: 'Quick', ja: 'お手軽' },
  difficulty: 1,
  order: 5,
  help: [
    {
      en: 'Clear the three peaks. Play an uncovered card onto the waste if it is one rank higher or lower, in any suit; King and Ace are neighbours.',
      ja: '3つの山をすべて崩します。上に何も重なっていないカードは、捨て札より数字が1つ大きいか小さければ、スートに関係なく捨て札に重ねられます。キングとエースはつながります。',
    },
    {
      en: 'When nothing fits, tap the stock for a new card. You go through it only once.',
      ja: '出せるカードがなければ、山札をタップして1枚めくります。山札は1周しか使えません。',
    },
    {
      en: 'The first card of a streak earns 1, the next 2, and so on. A draw costs 5 and ends the streak. Each peak earns 15, and clearing them all 15 more.',
      ja: '続けて取ると、1枚目は1点、2枚目は2点と増えていきます。山札をめくると5点減り、連続は途切れます。頂上を1つ取るごとに15点、すべて崩すとさらに15点入ります。',
    },
  ],
  create(table, kit) {
    const [score, streak] = [table.tally('score', 0), table.tally('streak', 0)];
    const drawn = (): void => {
      score.value -= 5;
      streak.value = 0;
    };

    // On an upright phone the cards of a row overlap a little, so that they can be larger.
    const peaks = table.piles('t', 28, {
      name: HEAP.name,
      at: HEAP.places(0.45),
      upright: HEAP.places(0.62, 0.72),
      mark: 'none',
      grab: (_, pile) => kit.uncovered(covers[pile.index] ?? []),
      holds: kit.oneCard,
    });
    const covers: Pile[][] = HEAP.covers(peaks);
    const waste = table.pile('waste', {
      at: [5.1, 2.6],
      upright: [3.8, 3.4],
      accept: kit.builds(kit.wrapping(kit.nextRank)),
      holds: kit.faceUp,
    });
    const stock = table.pile('stock', {
      at: [3.9, 2.6],
      upright: [2.6, 3.4],
      ...kit.drawsTo(table, waste, { redeals: false, drawn }),
    });
    const won = (): boolean => kit.count(peaks) === 0;

    return {
      deal: (deck) =>
        table.transfer(
          { cards: deck.slice(29), to: stock },
          ...kit.spread(deck, [...peaks, waste], 1, (i) => (i < 18 ? 1 : 0)),
        ),
      moved(_, __, from) {
        streak.value++;
        score.value += streak.value + (from.index < 3 ? 15 : 0) + (won() ? 15 : 0);
      },
      settle: () => table.turnUp(...peaks.map((pile, i) => (kit.count(covers[i] ?? []) === 0 ? pile.top : undefined))),
      won,
    };
  },
} satisfies GameModule;
