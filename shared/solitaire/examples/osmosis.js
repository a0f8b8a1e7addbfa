// Osmosis shows a rule that looks at another pile, rows that fan to the right, and two options.

export default {
  api: 1,
  id: 'osmosis',
  rules: 1,
  name: 'Osmosis',
  summary: 'Ranks seep down',
  difficulty: 2,
  help: [
    'Move every card to the four rows. Each row holds one suit, in any order, and each card you add scores a point.',
    'The top row takes any card of its suit. A lower row takes a card only once the row just above it has that rank.',
    'The rows are started from the top down, each with the rank that starts the top row.',
    'Play the top card of a reserve or of the waste. Turn the stock three cards at a time (or one, for an easier game), as often as you like.',
    'In the variant called Peek, the reserves are dealt face up.',
  ],
  options: { reserves: ['hidden', 'peek'], draw: [3, 1] },
  labels: {
    reserves: 'Reserves',
    'reserves=hidden': 'Face down',
    'reserves=peek': 'Peek',
    draw: 'Draw',
    'draw=3': 'Three cards',
    'draw=1': 'One card',
  },

  create(table, kit, options) {
    const peek = options.reserves === 'peek';
    const score = table.tally('score', 0);
    /** The rank that starts every row. It is read from the cards, so there is nothing to remember. */
    const base = () => rows[0].cards[0]?.rank;

    const waste = table.pile('waste', {
      at: [0, 1],
      upright: [3, 4.2],
      fan: 'right',
      show: options.draw,
      grab: kit.single,
    });
    const stock = table.pile('stock', {
      at: [0, 0],
      upright: [5, 4.2],
      ...kit.drawsTo(table, waste, { count: options.draw }),
    });
    const reserves = table.piles('reserve', 4, {
      at: kit.grid(1, [2, 0]),
      upright: kit.grid(1),
      fan: 'right',
      room: peek ? 4 : 2,
      grab: kit.single,
    });
    const rows = table.piles('f', 4, {
      at: kit.grid(1, [3.5, 0]),
      upright: kit.grid(1, [1.5, 0]),
      fan: 'right',
      room: 13,
      name: (index) => `Row ${index + 1}`,
      mark: () => base() ?? 'paw',
      accept([card], row) {
        const above = rows[row.index - 1];
        if (above?.empty) return 'Start the row above first.';
        if (row.empty) return card.rank === base() || `Every row starts with ${kit.rankLabel(base())}.`;
        if (card.suit !== row.top.suit) return 'A row holds only one suit.';
        const seeped = !above || above.cards.some(({ rank }) => rank === card.rank);
        return seeped || `The row above has no ${kit.rankLabel(card.rank)} yet.`;
      },
    });

    return {
      deal(deck) {
        const dealt = kit.spread(deck, reserves, 4, peek ? 0 : 3);
        const [first, ...rest] = deck.slice(dealt.length);
        table.transfer({ cards: rest, to: stock }, ...dealt, { cards: [first], to: rows[0], faceUp: true });
      },
      settle: () => table.turnUp(...reserves.map((pile) => pile.top)),
      moved: () => score.value++,
      won: () => kit.count(rows) === 52,
      possible: () => !rows[0].empty || 'The deal puts a card in the top row.',
      // Taking a card from the waste regroups the stock, so auto-play leaves that choice to the player.
      safe: (_card, from, to) => from !== waste && to === rows[0],
      finish: 'home',
    };
  },
};
