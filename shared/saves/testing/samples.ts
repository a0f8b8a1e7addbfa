import { parseRecord } from '../../solitaire/engine/record.ts';
import { rowsOf } from '../../solitaire/testing/rows.ts';

/** An id that a test can say in one number. */
export const idOf = (number: number) => number.toString(16).padStart(24, '0');

const { piles } = rowsOf('freecell-deals').find(({ deal }) => deal === 617);
const { moves } = rowsOf('wins').find((win) => win.piles.t1 === piles.t1);

/** A FreeCell deal, as an outside solver won it. */
export const WIN = parseRecord({ game: 'freecell', deal: 617, moves });

/** The same deal after only its first turns. */
export const after = (turns: number) => ({ ...WIN, moves: WIN.moves.slice(0, turns) });

export const saveOf = (number: number, edits: Record<string, number>, record = after(1)) => ({
  format: 1 as const,
  id: idOf(number),
  edits,
  attempt: idOf(number),
  savedAt: 1,
  won: false,
  counts: true,
  record,
});
