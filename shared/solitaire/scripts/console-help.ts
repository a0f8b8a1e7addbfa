const EXAMPLES = `const pile = table.pile('mine', { fan: 'down', ...kit.free })
pile.x = 3
table.transfer({ cards: stock.cards.slice(-3), to: pile, faceUp: true })
table.transfer({ cards: cards('AS AH'), to: pile }, { cards: [pile.top], to: stock })`;

/** Its columns fit the narrowest phone, which shows 33 characters, or half as many in Japanese. */
export const CONSOLE_HELP = {
  en: `Each line is JavaScript, and one turn that Undo takes back.

table, kit      as in create()
stock, t1, f1   a pile, by its id
t               [t1, t2, …]
piles           every pile
cards('AS KH')  those cards
moves()         the legal moves
play('t1>f1')   plays a move

${EXAMPLES}`,
  ja: `各行は JavaScript です。1行が1手になり、「元に戻す」で取り消せます。

table, kit      create() と同じ
stock, t1, f1   その id の山
t               [t1, t2, …]
piles           すべての山
cards('AS KH')  指定したカード
moves()         今できる手
play('t1>f1')   その手で動かす

${EXAMPLES}`,
};
