import type { Card, GameModule, Pile, Ruling } from '../engine/api.ts';

const WHY = {
  needsTwo: { en: 'A row starts with a 2.', ja: '段の先頭に置けるのは2だけです。' },
  deadGap: { en: 'Nothing can follow a King or another gap.', ja: 'キングや空きの次には、何も置けません。' },
  notNext: {
    en: 'A gap takes the next card up, in suit, from the one before it.',
    ja: '空きには、直前のカードと同じスートの1つ大きい数字を置きます。',
  },
  notAGap: { en: 'A card can move only into a gap.', ja: 'カードを移せるのは、空きだけです。' },
};

export default {
  api: 1,
  id: 'gaps',
  rules: 1,
  name: { en: 'Gaps', ja: 'ギャップス' },
  summary: { en: 'Mind the gaps', ja: 'すき間を活かす' },
  family: { en: 'Oddities', ja: '変わり種' },
  difficulty: 2,
  order: 24,
  help: [
    {
      en: 'Sort each of the four rows into one suit, from 2 up to King. The Aces are taken out to leave four gaps.',
      ja: '4つの段をそれぞれ、同じスートの2からキングの順に並べます。エースは抜いてあり、そこが4つの空きになります。',
    },
    {
      en: 'A gap takes the next card up, in suit, from the card before it; a gap at the start of a row takes any 2. Nothing follows a King. Tap a card, or tap the gap.',
      ja: '空きには、直前のカードと同じスートの1つ大きい数字を置けます。段の先頭の空きには、どのスートの2でも置けます。キングの次には何も置けません。カードか空きをタップして動かします。',
    },
    {
      en: 'Twice in a game you can tap the redeal sign to shuffle every card that is not yet in order.',
      ja: '配り直しのマークをタップすると、まだ順に並んでいないカードをすべてシャッフルします。1ゲームに2回まで使えます。',
    },
    {
      en: 'On an upright phone each row is folded over two lines.',
      ja: '縦向きのスマートフォンでは、各段を2行に折り返して表示します。',
    },
  ],
  create(table, kit) {
    const follows = (card: Card, place: Pile): Ruling => {
      if (place.index % 13 === 0) return card.rank === 2 || WHY.needsTwo;
      const before = places[place.index - 1]?.top;
      if (!before || before.rank === 13) return WHY.deadGap;
      return kit.upInSuit(card, before) === true || WHY.notNext;
    };
    const places: Pile[] = table.piles('t', 52, {
      name: (i) => {
        const [row, place] = [Math.floor(i / 13) + 1, (i % 13) + 1];
        return { en: `Row ${row}, place ${place}`, ja: `${row}段目の${place}番目` };
      },
      at: kit.grid(13),
      upright: (i) =>
        i % 13 < 7 ? [i % 13, Math.floor(i / 13) * 2.3] : [(i % 13) - 6, Math.floor(i / 13) * 2.3 + 0.96],
      mark: (place) => (place.index % 13 === 0 ? 2 : 'paw'),
      grab: kit.single,
      accept: ([card], place) => (place.empty ? follows(card, place) : WHY.notAGap),
      holds: kit.cell.holds,
    });
    const rows = [0, 13, 26, 39].map((first) => places.slice(first, first + 13));
    /** How many cards at the start of the row are in order. */
    const sorted = (row: Pile[]): number => row.findIndex((place) => !place.top || follows(place.top, place) !== true);
    const fill = (cards: readonly Card[], targets: readonly Pile[]): void =>
      table.transfer(...kit.spread(cards, targets, 1, 0));

    function redeal(): void {
      const loose = rows.flatMap((row) => row.slice(sorted(row))).flatMap((place) => place.cards);
      fill(
        table.shuffle(loose),
        rows.flatMap((row) => row.slice(sorted(row) + 1)),
      );
    }
    table.pile('stock', {
      at: [6, 4.1],
      upright: [0, 8.1],
      sideways: [13.2, 1.5],
      ...kit.redeals(table.counter('redeals', 2), redeal),
      holds: () => false,
    });

    return {
      deck: { ranks: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13] },
      deal(deck) {
        const gaps = table.shuffle(places).slice(0, 4);
        fill(
          deck,
          places.filter((place) => !gaps.includes(place)),
        );
      },
      won: () => rows.every((row) => sorted(row) === 12),
    };
  },
} satisfies GameModule;
