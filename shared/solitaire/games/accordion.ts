import type { GameModule } from '../engine/api.ts';

const WHY = {
  notWhole: { en: 'A pile moves whole.', ja: '山は丸ごと動かします。' },
  wrongDistance: { en: 'A pile moves back one place or three.', ja: '重ねられるのは、1つ前か3つ前の山だけです。' },
  noMatch: {
    en: 'The top cards must share a suit or a rank.',
    ja: '一番上のカードどうしのスートか数字が同じでないと、重ねられません。',
  },
};

export default {
  api: 1,
  id: 'accordion',
  rules: 1,
  name: { en: 'Accordion', ja: 'アコーディオン' },
  summary: { en: 'Squeeze the line', ja: '並びを縮める' },
  family: { en: 'Oddities', ja: '変わり種' },
  difficulty: 3,
  order: 23,
  help: [
    {
      en: 'Squeeze the line of cards into one pile. It reads like a page: each row carries on from the one above.',
      ja: '一列に並んだカードを、1つの山にまとめます。並びは横書きの文章と同じで、各段は上の段の続きです。',
    },
    {
      en: 'Move a pile onto the one just before it, or three before it, if their top cards share a suit or a rank. The line then closes up.',
      ja: '一番上のカードどうしのスートか数字が同じなら、山を1つ前か3つ前の山に重ねられます。空いた場所は前に詰まります。',
    },
    {
      en: 'It is very hard to win. Ending with five piles or fewer is good play.',
      ja: 'クリアはとても難しいゲームです。山を5つ以下にできれば上出来です。',
    },
  ],
  create(table, kit) {
    const line = table.piles('t', 52, {
      at: kit.grid(13),
      upright: kit.grid(7),
      mark: 'none',
      asks: true,
      badge: (pile) => (pile.size > 1 ? pile.size : null),
      grab: (cards, pile) => cards.length === pile.size || WHY.notWhole,
      accept: (_, { index, top }, from) =>
        kit.all(
          [1, 3].includes(from.index - index) || WHY.wrongDistance,
          top?.suit === from.top?.suit || top?.rank === from.top?.rank || WHY.noMatch,
        ),
      holds: kit.faceUp,
    });

    return {
      deal: (deck) => table.transfer(...kit.spread(deck, line, 1, 0)),
      settle() {
        const left = line.filter((pile) => !pile.empty);
        table.transfer(...line.flatMap((to, i) => (left[i] && left[i] !== to ? [{ cards: left[i].cards, to }] : [])));
      },
      won: () => kit.empties(line) === 51,
    };
  },
} satisfies GameModule;
