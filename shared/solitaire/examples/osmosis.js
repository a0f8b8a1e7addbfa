// Osmosis shows rules that look at other piles, rows that fan to the right, and a layout for each way of holding a phone.

const RANKS = ['', 'A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];

export default {
  api: 1,
  id: 'osmosis',
  rules: 1,
  name: 'Osmosis',
  summary: 'Ranks seep down from row to row, in any order.',
  difficulty: 2,
  help: [
    'Move every card to the four rows. Each row holds one suit, in any order, and each card you add scores a point.',
    'The top row takes any card of its suit. A lower row takes a card only once the row just above it has that rank.',
    'The rows are started from the top down, each with the rank that starts the top row.',
    'Play the top card of a reserve or of the waste. Turn the stock three cards at a time, as often as you like.',
    'In the variant called Peek, the reserves are dealt face up.',
  ],
  options: { reserves: ['hidden', 'peek'], draw: [3, 1] },
  labels: { reserves: 'Reserves', 'reserves=hidden': 'Face down', 'reserves=peek': 'Peek', draw: 'Draw' },

  create(table, kit, options) {
    const score = table.tally('score', 0);
    const reserves = table.piles('r', 4, {
      role: 'reserve',
      at: (i) => [0, i],
      fan: 'right',
      room: 4,
      grab: kit.single,
    });
    const rows = table.piles('f', 4, { at: (i) => [1.2, i], fan: 'right', room: 13, accept: seeps });
    const waste = table.pile('waste', { at: [1.2, 4], fan: 'right', show: 3, grab: kit.single });
    const stock = table.pile('stock', { at: [0, 4], ...kit.drawsTo(table, waste, { count: options.draw }) });

    function seeps([card], row) {
      const above = rows[row.index - 1];
      if (row.empty) {
        const { rank } = rows[0].cards[0];
        if (above.empty) return 'Start the row above first.';
        return card.rank === rank || `Every row starts with ${RANKS[rank]}.`;
      }
      if (card.suit !== row.top.suit) return 'A row holds one suit.';
      return (
        !above || above.cards.some(({ rank }) => rank === card.rank) || `The row above has no ${RANKS[card.rank]} yet.`
      );
    }

    return {
      deal(deck) {
        const dealt = kit.spread(deck, reserves, 4, options.reserves === 'peek' ? 0 : 3);
        const [first, ...rest] = deck.slice(dealt.length);
        table.transfer({ cards: rest, to: stock }, ...dealt, { cards: [first], to: rows[0], faceUp: true });
      },
      settle: () => table.turnUp(...reserves.map((pile) => pile.top)),
      moved: () => score.value++,
      won: () => kit.count(rows) === 52,
      finish: 'draw',
    };
  },
};
