// A whole game. Change anything, and press Run.
// The Guide explains every part.
export default {
  api: 1,
  id: 'cat-nap',
  rules: 1,
  name: 'Cat Nap',
  summary: 'My own game',
  help: [
    'Build the foundations from Ace to King in suit.',
    'Build down the columns in any suit.',
    'You may go through the stock three times.',
  ],
  // Players choose under New. The first is the default.
  options: { columns: [6, 5] },
  labels: { columns: 'Columns' },

  // Sets out the piles, and returns the rules.
  create(table, kit, { columns }) {
    // Undo takes back only what lives on the table.
    const redeals = table.counter('redeals', 2);
    const score = table.tally('score', 0);

    // Places are [across, down], in card sizes.
    const waste = table.pile('waste', { at: [1, 0], grab: kit.single });
    const stock = table.pile('stock', { at: [0, 0], ...kit.drawsTo(table, waste, { redeals }) });
    const foundations = table.piles('f', 4, { at: [2, 0], ...kit.home });
    const tableau = table.piles('t', columns, {
      at: [0, 1],
      fan: 'down',
      // May these cards be picked up?
      grab: kit.runOf(kit.downAnySuit),
      // May they be put here? Answer true, or say why not.
      accept(cards, pile) {
        if (pile.empty) return true;
        return cards[0].rank === pile.top.rank - 1 || 'Build down, one rank at a time.';
      },
    });

    return {
      // The deck is shuffled and face down. Deal it all.
      deal(deck) {
        const dealt = kit.spread(deck, tableau, 3);
        table.transfer({ cards: deck.slice(dealt.length), to: stock }, ...dealt);
      },
      // What happens by itself after every move.
      settle() {
        table.turnUp(...tableau.map((pile) => pile.top));
      },
      moved(_cards, to) {
        if (to.role === 'foundation') score.value += 10;
      },
      won: () => kit.count(foundations) === 52,
      // Auto-play sends these home by itself.
      safe: (card) => card.rank <= 2,
      finish: 'draw',
    };
  },
};
