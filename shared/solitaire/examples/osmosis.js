// Osmosis shows a rule that looks at another pile, rows that fan to the right, and two options.

const WHY = {
  tooSoon: { en: 'Start the row above first.', ja: '先に上の段を始めてください。' },
  otherSuit: { en: 'A row holds only one suit.', ja: '1つの段には、同じスートしか置けません。' },
  emptyTop: { en: 'The deal puts a card in the top row.', ja: '一番上の段には、最初に1枚配られます。' },
  notBase: (rank) => ({ en: `Every row starts with ${rank}.`, ja: `どの段も${rank}から始めます。` }),
  notAbove: (rank) => ({ en: `The row above has no ${rank} yet.`, ja: `上の段にまだ${rank}がありません。` }),
};

export default {
  api: 1,
  id: 'osmosis',
  rules: 1,
  name: { en: 'Osmosis', ja: 'オスモシス' },
  summary: { en: 'Ranks seep down', ja: '数字が下へしみ込む' },
  difficulty: 2,
  help: [
    {
      en: 'Move every card to the four rows. Each row holds one suit, in any order, and each card you add scores a point.',
      ja: 'すべてのカードを4つの段に移します。各段には同じスートを順不同で並べ、1枚置くごとに1点入ります。',
    },
    {
      en: 'The top row takes any card of its suit. A lower row takes a card only once the row just above it has that rank.',
      ja: '一番上の段には、同じスートならどのカードでも置けます。それより下の段には、すぐ上の段にある数字しか置けません。',
    },
    {
      en: 'The rows are started from the top down, each with the rank that starts the top row.',
      ja: '段は上から順に始めます。どの段も、一番上の段の最初のカードと同じ数字から始めます。',
    },
    {
      en: 'Play the top card of a reserve or of the waste. Turn the stock three cards at a time (or one, for an easier game), as often as you like.',
      ja: '予備札か捨て札の一番上のカードを使います。山札は3枚ずつ（やさしくするなら1枚ずつ）めくり、何周でもできます。',
    },
    {
      en: 'In the variant called Peek, the reserves are dealt face up.',
      ja: '「ピーク」では、予備札を表向きに配ります。',
    },
  ],
  options: { reserves: ['hidden', 'peek'], draw: [3, 1] },
  labels: {
    reserves: { en: 'Reserves', ja: '予備札' },
    'reserves=hidden': { en: 'Face down', ja: '裏向き' },
    'reserves=peek': { en: 'Peek', ja: 'ピーク' },
    draw: { en: 'Draw', ja: 'めくる枚数' },
    'draw=3': { en: 'Three cards', ja: '3枚' },
    'draw=1': { en: 'One card', ja: '1枚' },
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
      name: (index) => ({ en: `Row ${index + 1}`, ja: `${index + 1}段目` }),
      mark: () => base() ?? 'paw',
      accept([card], row) {
        const above = rows[row.index - 1];
        if (above?.empty) return WHY.tooSoon;
        if (row.empty) return card.rank === base() || WHY.notBase(kit.rankLabel(base()));
        if (card.suit !== row.top.suit) return WHY.otherSuit;
        const seeped = !above || above.cards.some(({ rank }) => rank === card.rank);
        return seeped || WHY.notAbove(kit.rankLabel(card.rank));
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
      possible: () => !rows[0].empty || WHY.emptyTop,
      // Taking a card from the waste regroups the stock, so auto-play leaves that choice to the player.
      safe: (_card, from, to) => from !== waste && to === rows[0],
      finish: 'home',
    };
  },
};
