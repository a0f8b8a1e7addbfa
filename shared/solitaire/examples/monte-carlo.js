// Monte Carlo shows a grid, a drop that removes both cards, and a stock whose tap moves the whole table.

const SIDE = 5;
const row = (index) => Math.floor(index / SIDE);
const column = (index) => index % SIDE;
const touching = (a, b) => Math.abs(row(a) - row(b)) <= 1 && Math.abs(column(a) - column(b)) <= 1;

export default {
  api: 1,
  id: 'monte-carlo',
  rules: 1,
  name: 'Monte Carlo',
  summary: 'Pair off neighbours',
  difficulty: 1,
  help: [
    'Clear the whole pack in pairs. Two cards of one rank make a pair when they touch at a side or a corner. Each card cleared scores a point.',
    'Tap the stock whenever there is a gap. The cards close up towards the top left, in reading order, and the stock fills the places left over. They still close up once the stock has run out.',
    'You need not take every pair: one left in place may bring other cards together.',
    'In Thirteens a pair adds up to 13, with Ace 1, Jack 11 and Queen 12. A King goes by itself.',
  ],
  options: { pairs: ['rank', 'thirteens'] },
  labels: { pairs: 'Pairs', 'pairs=rank': 'Same rank', 'pairs=thirteens': 'Thirteens' },

  create(table, kit, options) {
    const thirteens = options.pairs === 'thirteens';
    const score = table.tally('score', 0);
    const match = (a, b) =>
      thirteens
        ? a.rank + b.rank === 13 || 'A pair adds up to 13.'
        : a.rank === b.rank || 'Pair two cards of one rank.';

    const grid = table.piles('t', SIDE * SIDE, {
      at: kit.grid(SIDE, [1.5, 0]),
      upright: kit.grid(SIDE),
      // Five whole rows would make the cards tiny, so on a sideways phone they overlap.
      sideways: kit.grid(SIDE, [1.5, 0], [1.1, 0.6]),
      name: (index) => `Row ${row(index) + 1}, place ${column(index) + 1}`,
      asks: true,
      grab: kit.single,
      accept([card], pile, from) {
        if (pile.empty) return 'Tap the stock to close the gaps.';
        return kit.all(
          match(card, pile.top),
          touching(pile.index, from.index) || 'A pair must touch at a side or a corner.',
        );
      },
      drop: ([card], pile) => table.transfer({ cards: [pile.top, card], to: cleared }),
    });

    const cleared = table.pile('f1', {
      at: [0, 1],
      upright: [0, -1],
      name: 'Cleared cards',
      mark: thirteens ? 13 : 'paw',
      accept: ([card]) => (thirteens && card.rank === 13) || 'Drop a card on its partner to clear them both.',
    });

    const stock = table.pile('stock', {
      at: [0, 0],
      upright: [4, -1],
      mark: () => (canCloseUp() ? 'redeal' : 'spent'),
      tap: { label: 'Close the gaps', when: () => canCloseUp() || 'There are no gaps to close.', run: closeUp },
    });

    /** There is a gap, and some card to move into it. */
    function canCloseUp() {
      const gap = grid.findIndex((pile) => pile.empty);
      return gap >= 0 && kit.count([stock, ...grid.slice(gap)]) > 0;
    }

    /** Lays the grid's cards out again in order, followed by the stock's from the top. */
    function closeUp() {
      const cards = [...grid.flatMap((pile) => pile.cards), ...stock.cards.toReversed()];
      table.transfer(...cards.slice(0, grid.length).map((card, i) => ({ cards: [card], to: grid[i], faceUp: true })));
    }

    return {
      deal(deck) {
        table.transfer({ cards: deck, to: stock });
        closeUp();
      },
      moved() {
        score.value = cleared.size;
      },
      won: () => cleared.size === 52,
    };
  },
};
