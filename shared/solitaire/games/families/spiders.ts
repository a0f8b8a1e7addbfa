import type { Card, Counter, Kit, Leg, Pile, PileSpec, Rules, Run, Table } from '../../engine/api.ts';

interface Variant {
  readonly deck?: Rules['deck'];
  readonly runs: number;
  readonly columns: number;
  size(column: number): number;
  /** An open game has every card face up, and no stock. */
  readonly open?: boolean;
  /** Pays 100 for a run, and charges 1 for a move. */
  readonly score?: Counter;
}

const WHY = {
  mixedRun: {
    en: 'Only a run in one suit can move together.',
    ja: 'まとめて動かせるのは、同じスートで順に並んだカードだけです。',
  },
  byItself: {
    en: 'A suit comes here by itself, once it runs from King to Ace.',
    ja: '同じスートがキングからエースまで並ぶと、自動でここに移ります。',
  },
  notWhole: { en: 'Only a whole suit comes here.', ja: 'ここに入るのは、そろった同じスートの13枚だけです。' },
  emptyColumn: { en: 'Fill every empty column before you deal.', ja: '配る前に、空いた列をすべて埋めてください。' },
};

/** Columns are built down in any suit, and a whole suit from King to Ace leaves the table by itself. */
export function spiderGame(table: Table, kit: Kit, { deck, runs, columns, size, open, score }: Variant): Rules {
  const earn = (points: number): void => {
    if (score) score.value += points;
  };
  const isWhole = (cards: readonly Card[]): boolean =>
    cards.length === 13 && cards.every((card) => card.faceUp) && kit.inSequence(cards, kit.downInSuit);

  // Ten columns do not fit across an upright phone: they stand in two rows, with the other piles down the side.
  const folded = columns > 8;
  const tableau = table.piles('t', columns, {
    at: (i) => [i, 1],
    upright: folded ? kit.grid(5, [0, 0], [1, 3]) : undefined,
    sideways: (i) => [i, 0],
    fan: 'down',
    room: 13,
    grab: (cards: Run) => kit.inSequence(cards, kit.downInSuit) || WHY.mixedRun,
    accept: kit.builds(kit.downAnySuit),
    holds: open ? kit.faceUp : undefined,
  });
  const foundations = table.piles('f', runs, {
    at: (i) => [columns - runs + i, 0],
    upright: folded ? (i) => [5.15, i * 0.22] : undefined,
    sideways: (i) => [columns + 0.2, i * 0.22],
    accept: () => WHY.byItself,
    holds: (cards) => isWhole(cards) || isWhole(cards.toReversed()) || WHY.notWhole,
  });
  const stockPlaces: Pick<PileSpec, 'at' | 'upright' | 'sideways'> = {
    at: [0, 0],
    upright: [folded ? 5.15 : columns - 1, -1],
    sideways: [columns + 0.2, -1],
  };
  // With too few cards left to fill every column, the rule would end the game.
  const when = () => kit.empties(tableau) === 0 || kit.count(tableau) < columns || WHY.emptyColumn;
  const stock = open
    ? undefined
    : table.pile('stock', { ...stockPlaces, ...kit.dealsTo(table, tableau, { when, dealt: () => earn(-1) }) });

  return {
    deck,
    deal(cards) {
      const legs: Leg[] = kit.spread(cards, tableau, size, (i) => (open ? 0 : size(i) - 1));
      table.transfer(...(stock ? [{ cards: cards.slice(legs.length), to: stock }] : []), ...legs);
    },
    moved: () => earn(-1),
    settle() {
      for (const column of tableau) {
        const run = column.cards.slice(-13);
        if (!isWhole(run)) continue;
        table.transfer({ cards: run, to: foundations.find((pile) => pile.empty) as Pile });
        earn(100);
      }
      table.turnUp(...tableau.map((pile) => pile.top));
    },
    won: () => kit.count(foundations) === 13 * runs,
  };
}
