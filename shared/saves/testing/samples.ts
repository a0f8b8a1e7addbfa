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

/** A script in which four Aces go home, in any order. Tapping its stock throws, on line 11. */
export const ACES = `export default {
  api: 1, id: 'aces', rules: 1,
  name: 'Aces <b>Home</b>',
  summary: 'Four moves',
  help: ['Send each <i>Ace</i> home.'],
  options: { pace: ['calm', 'brisk'] },
  create(table, kit) {
    const score = table.tally('score', 0);
    const columns = table.piles('t', 4, { at: (i) => [i, 1.2], grab: kit.single });
    const home = table.pile('f1', { role: 'foundation', at: () => [3, 0], accept: () => true });
    const stock = table.pile('stock', { at: () => [0, 0], tap: { label: 'Draw', when: () => true, run: () => missing() } });
    return {
      deal(deck) {
        const aces = deck.filter((card) => card.rank === 1);
        table.transfer({ cards: deck.filter((card) => card.rank > 1), to: stock });
        table.transfer(...aces.map((ace, i) => ({ cards: [ace], to: columns[i], faceUp: true })));
      },
      moved: () => { score.value += 5; },
      won: () => home.size === 4,
    };
  },
};
`;

export const scriptOf = (number: number, edits: Record<string, number>, source = ACES) => ({
  format: 1 as const,
  id: idOf(number),
  edits,
  savedAt: 1,
  source,
  game: null,
});
