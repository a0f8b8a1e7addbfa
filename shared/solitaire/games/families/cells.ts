import type { Kit, Pile, PileSpec, Rules, Table } from '../../engine/api.ts';

type Places = Pick<PileSpec, 'at' | 'upright' | 'sideways'>;

interface Variant {
  readonly build: 'alternating' | 'suit';
  /** Where only a King fills a column, an empty one is no help in moving a run. */
  readonly kingsOnly?: boolean;
  readonly cells: Places & { readonly count: number; readonly filled?: readonly number[] };
  readonly columns: Places & Pick<PileSpec, 'room'> & { readonly count: number; size(index: number): number };
  readonly foundations: Places;
  readonly deck?: Rules['deck'];
}

/** Every card is dealt face up, and free cells hold one card each. */
export function cellGame(table: Table, kit: Kit, variant: Variant): Rules {
  const { kingsOnly } = variant;
  const { count: cellCount, filled: filledCells, ...cellPlaces } = variant.cells;
  const { count: columnCount, size, ...columns } = variant.columns;
  const fit = variant.build === 'suit' ? kit.downInSuit : kit.downAlternating;
  const cells = table.piles('c', cellCount, { ...cellPlaces, ...kit.cell });
  const foundations = table.piles('f', 4, { ...variant.foundations, ...kit.home });

  // The destination is no help in moving a run to it, even when it is empty.
  const spaces = (to: Pile): number => (kingsOnly ? 0 : kit.empties(tableau) - Number(to.empty));
  const builds = kit.builds(fit, kingsOnly ? kit.isKing : kit.anyCard);
  const tableau: Pile[] = table.piles('t', columnCount, {
    ...columns,
    fan: 'down',
    mark: kingsOnly ? 13 : undefined,
    grab: kit.runOf(fit),
    accept: (cards, pile) =>
      kit.all(builds(cards, pile), kit.atMost(cards, (kit.empties(cells) + 1) * 2 ** spaces(pile))),
    holds: kit.faceUp,
  });

  return {
    deck: variant.deck,
    deal(deck) {
      const filled = cells.filter((cell) => filledCells?.includes(cell.index));
      const legs = kit.spread(deck, tableau, size, 0);
      table.transfer(...legs, ...kit.spread(deck.slice(legs.length), filled, 1, 0));
    },
    won: () => kit.count(foundations) === 52,
    safe(card) {
      if (variant.build === 'suit' || card.rank <= 2) return true;
      const { opposite, sibling } = kit.progress(card, foundations);
      return opposite >= card.rank - 1 || (opposite >= card.rank - 2 && sibling >= card.rank - 3);
    },
    finish: 'home',
  };
}

/** Four cells and eight columns, dealt by Microsoft's numbers. */
export const fourByEight = (kit: Kit): Omit<Variant, 'build'> => ({
  deck: { order: 'microsoft' },
  cells: { count: 4, at: (i) => [i, 0], sideways: kit.grid(2) },
  foundations: { at: (i) => [4 + i, 0], sideways: kit.grid(2, [10.4, 0]) },
  columns: { count: 8, size: (i) => (i < 4 ? 7 : 6), at: (i) => [i, 1], sideways: (i) => [2.2 + i, 0], room: 13 },
});
