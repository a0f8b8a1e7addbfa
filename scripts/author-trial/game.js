/** @satisfies {import('neko-parlour').GameModule} */
export default {
  api: 1,
  id: 'tidy',
  rules: 1,
  name: 'Tidy',
  help: ['Put the cards away, one by one.'],
  create(table, kit) {
    const heap = table.pile('t1', { at: [0, 0], grab: kit.single });
    const box = table.pile('f1', { at: [1, 0], accept: kit.oneCard });
    return { deal: (deck) => table.transfer({ cards: deck, to: heap, faceUp: true }), won: () => box.size === 52 };
  },
};
