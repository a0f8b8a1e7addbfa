// Calculation shows a rule worked out from a pile's place, badges, and a stock whose top card is in play.

const STEPS = ['ones', 'twos', 'threes', 'fours'];
const step = (pile) => pile.index + 1;
/** The rank that a foundation takes next. The count starts again after the King. */
const wanted = (pile) => ((step(pile) * (pile.size + 1) - 1) % 13) + 1;

const WHY = {
  complete: { en: 'This foundation is complete.', ja: 'この組札は完成しています。' },
  parked: { en: 'A parked card can leave only for a foundation.', ja: '列に置いたカードは、組札にしか動かせません。' },
  notNext: (pile, rank) => ({
    en: `This foundation counts in ${STEPS[pile.index]}, so ${rank} is next.`,
    ja: `この組札は${step(pile)}ずつ進むので、次は${rank}です。`,
  }),
};

export default {
  api: 1,
  id: 'calculation',
  rules: 1,
  name: { en: 'Calculation', ja: 'カルキュレーション' },
  summary: { en: 'Count your way up', ja: '数えて積み上げる' },
  difficulty: 3,
  help: [
    {
      en: 'Build all four foundations up to a King. Suits do not matter. The badge on each shows the rank it wants next.',
      ja: '4つの組札をすべてキングまで重ねます。スートは関係ありません。次に置く数字は、各組札のバッジに出ます。',
    },
    { en: 'In ones: A 2 3 4 5 6 7 8 9 10 J Q K', ja: '1ずつ：A 2 3 4 5 6 7 8 9 10 J Q K' },
    { en: 'In twos: 2 4 6 8 10 Q A 3 5 7 9 J K', ja: '2ずつ：2 4 6 8 10 Q A 3 5 7 9 J K' },
    { en: 'In threes: 3 6 9 Q 2 5 8 J A 4 7 10 K', ja: '3ずつ：3 6 9 Q 2 5 8 J A 4 7 10 K' },
    { en: 'In fours: 4 8 Q 3 7 J 2 6 10 A 5 9 K', ja: '4ずつ：4 8 Q 3 7 J 2 6 10 A 5 9 K' },
    {
      en: 'The stock is turned once, a card at a time. Play each card to a foundation or park it on any column. The top card of a column can leave only for a foundation.',
      ja: '山札は1枚ずつ、1周だけめくります。めくったカードは、組札に出すか、好きな列に置きます。列の一番手前のカードは、組札にしか動かせません。',
    },
    {
      en: 'Kings go last, so it pays to keep a column for them. Each card you play to a foundation scores a point.',
      ja: 'キングは最後に使うので、キング用の列を1つ残しておくと有利です。組札に1枚出すごとに1点入ります。',
    },
    {
      en: 'The expert game has three columns, and its foundations start empty.',
      ja: '「上級」は列が3つで、組札は空の状態から始まります。',
    },
  ],
  options: { level: ['classic', 'expert'] },
  labels: {
    level: { en: 'Level', ja: 'レベル' },
    'level=classic': { en: 'Classic', ja: '標準' },
    'level=expert': { en: 'Expert', ja: '上級' },
  },

  create(table, kit, options) {
    const classic = options.level === 'classic';
    const score = table.tally('score', 0);
    const next = (pile) => kit.rankLabel(wanted(pile));

    // Where a card goes is the whole game, so with `asks` a tap leaves the choice to the player.
    const stock = table.pile('stock', { at: [0, 0], asks: true, grab: kit.single });

    const foundations = table.piles('f', 4, {
      at: [1.3, 0],
      sideways: kit.grid(2, [5.6, 0]),
      name: (index) => ({ en: `Foundation in ${STEPS[index]}`, ja: `${index + 1}ずつの組札` }),
      mark: step,
      badge: (pile) => (pile.size < 13 ? { en: `Next ${next(pile)}`, ja: `次は${next(pile)}` } : null),
      accept([card], pile) {
        if (pile.size === 13) return WHY.complete;
        return card.rank === wanted(pile) || WHY.notNext(pile, next(pile));
      },
    });

    table.piles('t', classic ? 4 : 3, {
      at: [1.3, 1.1],
      sideways: [1.3, 0],
      fan: 'down',
      room: 9,
      asks: true,
      grab: kit.single,
      accept: (_cards, _pile, from) => from === stock || WHY.parked,
    });

    return {
      deal(deck) {
        table.transfer({ cards: deck, to: stock });
        if (!classic) return;
        for (const pile of foundations) {
          const first = deck.find((card) => card.rank === wanted(pile));
          table.transfer({ cards: [first], to: pile, faceUp: true });
        }
      },
      // The next card is turned as soon as the last one has been played.
      settle: () => table.turnUp(stock.top),
      moved(_cards, to) {
        if (to.role === 'foundation') score.value++;
      },
      won: () => kit.count(foundations) === 52,
      // There is no `safe`: even a King that fits may be the wrong King, so auto-play sends up nothing.
      finish: 'home',
    };
  },
};
