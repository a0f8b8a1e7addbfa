// No game at all: only a shuffled deck, for the console to build on.
export default {
  api: 1,
  id: 'empty-table',
  rules: 1,
  name: 'Empty table',
  help: ['There are no rules here. Type help in the console to see how to make piles and move cards.'],
  create(table) {
    const stock = table.pile('stock', { at: [0, 0] });
    return {
      deal: (deck) => table.transfer({ cards: deck, to: stock }),
      won: () => false,
    };
  },
};
