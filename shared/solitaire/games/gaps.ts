import type { Card, GameModule, Pile, Ruling } from '../engine/api.ts';

export default {
  api: 1,
  id: 'gaps',
  rules: 1,
  name: 'Gaps',
  summary: 'Mind the gaps',
  family: 'Oddities',
  difficulty: 2,
  order: 24,
  help: [
    'Sort each of the four rows into one suit, from 2 up to King. The Aces are taken out to leave four gaps.',
    'A gap takes the next card up, in suit, from the card before it; a gap at the start of a row takes any 2. Nothing follows a King. Tap a card, or tap the gap.',
    'Twice in a game you can tap the redeal sign to shuffle every card that is not yet in order.',
    'On an upright phone each row is folded over two lines.',
  ],
  create(table, kit) {
    const follows = (card: Card, place: Pile): Ruling => {
      if (place.index % 13 === 0) return card.rank === 2 || 'A row starts with a 2.';
      const before = places[place.index - 1]?.top;
      if (!before || before.rank === 13) return 'Nothing can follow a King or another gap.';
      return kit.upInSuit(card, before) === true || 'A gap takes the next card up, in suit, from the one before it.';
    };
    const places: Pile[] = table.piles('t', 52, {
      name: (i) => `Row ${Math.floor(i / 13) + 1}, place ${(i % 13) + 1}`,
      at: kit.grid(13),
      upright: (i) =>
        i % 13 < 7 ? [i % 13, Math.floor(i / 13) * 2.3] : [(i % 13) - 6, Math.floor(i / 13) * 2.3 + 0.96],
      mark: (place) => (place.index % 13 === 0 ? 2 : 'paw'),
      grab: kit.single,
      accept: ([card], place) => (place.empty ? follows(card, place) : 'A card can move only into a gap.'),
      holds: kit.cell.holds,
    });
    const rows = [0, 13, 26, 39].map((first) => places.slice(first, first + 13));
    /** How many cards at the start of the row are in order. */
    const sorted = (row: Pile[]): number => row.findIndex((place) => !place.top || follows(place.top, place) !== true);
    const fill = (cards: readonly Card[], targets: readonly Pile[]): void =>
      table.transfer(
        ...kit.spread(
          cards,
          targets,
          () => 1,
          () => 0,
        ),
      );

    function redeal(): void {
      const loose = rows.flatMap((row) => row.slice(sorted(row))).flatMap((place) => place.cards);
      fill(
        table.shuffle(loose),
        rows.flatMap((row) => row.slice(sorted(row) + 1)),
      );
    }
    table.pile('stock', {
      at: () => [6, 4.1],
      upright: () => [0, 8.1],
      sideways: () => [13.2, 1.5],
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
