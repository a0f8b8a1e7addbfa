import type { GameModule } from '../engine/api.ts';

export default {
  api: 1,
  id: 'accordion',
  rules: 1,
  name: 'Accordion',
  summary: 'Squeeze the line',
  family: 'Oddities',
  difficulty: 3,
  order: 23,
  help: [
    'Squeeze the line of cards into one pile. It reads like a page: each row carries on from the one above.',
    'Move a pile onto the one just before it, or three before it, if their top cards share a suit or a rank. The line then closes up.',
    'It is very hard to win. Ending with five piles or fewer is good play.',
  ],
  create(table, kit) {
    const line = table.piles('t', 52, {
      at: kit.grid(13),
      upright: kit.grid(7),
      mark: 'none',
      asks: true,
      badge: (pile) => (pile.size > 1 ? pile.size : null),
      grab: (cards, pile) => cards.length === pile.size || 'A pile moves whole.',
      accept: (_, { index, top }, from) =>
        kit.all(
          [1, 3].includes(from.index - index) || 'A pile moves back one place or three.',
          top?.suit === from.top?.suit || top?.rank === from.top?.rank || 'The top cards must share a suit or a rank.',
        ),
      holds: kit.faceUp,
    });

    return {
      deal: (deck) =>
        table.transfer(
          ...kit.spread(
            deck,
            line,
            () => 1,
            () => 0,
          ),
        ),
      settle() {
        const left = line.filter((pile) => !pile.empty);
        table.transfer(...line.flatMap((to, i) => (left[i] && left[i] !== to ? [{ cards: left[i].cards, to }] : [])));
      },
      won: () => kit.empties(line) === 51,
    };
  },
} satisfies GameModule;
