// No game at all: only a shuffled deck, for the console to build on.
export default {
  api: 1,
  id: 'empty-table',
  rules: 1,
  name: { en: 'Empty table', ja: '空のテーブル' },
  help: [
    {
      en: 'There are no rules here. Type help in the console to see how to make piles and move cards.',
      ja: 'ここにルールはありません。コンソールに help と入力すると、山の作り方とカードの動かし方がわかります。',
    },
  ],
  create(table) {
    const stock = table.pile('stock', { at: [0, 0] });
    return {
      deal: (deck) => table.transfer({ cards: deck, to: stock }),
      won: () => false,
    };
  },
};
