import type { GameModule } from '../engine/api.ts';

export default {
  api: 1,
  id: 'klondike',
  rules: 1,
  name: { en: 'Klondike', ja: 'クロンダイク' },
  summary: { en: 'The classic', ja: 'おなじみの定番' },
  family: { en: 'Classics', ja: '定番' },
  difficulty: 1,
  order: 1,
  help: [
    {
      en: 'Move every card to the four foundations, which go from Ace to King in one suit.',
      ja: 'すべてのカードを4つの組札に移します。組札には、同じスートをエースからキングまで順に重ねます。',
    },
    {
      en: 'Build down the columns in alternating colours. Any face-up run can move, and only a King can fill an empty column.',
      ja: '場札の列には、赤と黒を交互に、1つ小さい数字を重ねます。順に並んだ表向きのカードは、まとめて動かせます。空いた列に置けるのはキングだけです。',
    },
    {
      en: 'Tap the stock to turn one card or three; the top card of the waste can be played. When the stock is out, tap again to turn the waste over.',
      ja: '山札をタップすると1枚または3枚めくり、捨て札の一番上のカードを使えます。山札がなくなったら、もう一度タップして捨て札を山札に戻します。',
    },
    {
      en: 'Standard scoring pays 10 for a card sent home, and 5 for one played from the waste to a column or turned up. Taking a card back costs 15. Turning the waste over costs 100; if you draw three it is free twice, then costs 20.',
      ja: '「標準」では、組札に置くと10点、捨て札から列に出すか、列のカードを表にすると5点です。組札から戻すと15点減ります。捨て札を山札に戻すと100点減ります（3枚めくりでは2回まで減点なし、以降は20点）。',
    },
    {
      en: 'Vegas starts you at −52 and pays 5 a card, with one pass through the stock, or three if you draw three.',
      ja: '「ベガス」は−52点から始まり、組札1枚につき5点です。山札は1周だけ、3枚めくりでは3周まで使えます。',
    },
  ],
  options: { draw: [1, 3], scoring: ['standard', 'vegas'] },
  labels: {
    draw: { en: 'Draw', ja: 'めくる枚数' },
    'draw=1': { en: 'One card', ja: '1枚' },
    'draw=3': { en: 'Three cards', ja: '3枚' },
    scoring: { en: 'Scoring', ja: 'スコア方式' },
    'scoring=standard': { en: 'Standard', ja: '標準' },
    'scoring=vegas': { en: 'Vegas', ja: 'ベガス' },
  },
  create(table, kit, { draw, scoring }) {
    const vegas = scoring === 'vegas';
    const score = table.tally('score', vegas ? -52 : 0);
    const passes = table.tally('passes', 1);
    const redeals = vegas ? table.counter('redeals', draw - 1) : undefined;
    const earn = (standard: number, dollars = 0): void => {
      score.value = vegas ? score.value + dollars : Math.max(0, score.value + standard);
    };
    const redealt = (): void => {
      passes.value++;
      if (draw === 1) earn(-100);
      else if (passes.value > 3) earn(-20);
    };

    const waste = table.pile('waste', {
      at: [1, 0],
      upright: [draw === 1 ? 5 : 4.3, -1],
      sideways: [draw === 1 ? 10 : 9.4, 0.3],
      fan: 'right',
      show: draw,
      grab: kit.single,
      holds: kit.faceUp,
    });
    const stock = table.pile('stock', {
      at: [0, 0],
      upright: [6, -1],
      sideways: [10, 1.3],
      ...kit.drawsTo(table, waste, { count: draw, redeals, redealt }),
    });
    const foundations = table.piles('f', 4, {
      at: (i) => [3 + i, 0],
      sideways: kit.grid(2),
      ...kit.home,
      grab: kit.single,
    });
    const tableau = table.piles('t', 7, {
      at: (i) => [i, 1],
      sideways: (i) => [2.2 + i, 0],
      fan: 'down',
      mark: 13,
      grab: kit.runOf(kit.downAlternating),
      accept: kit.builds(kit.downAlternating, kit.isKing),
    });

    return {
      deal: (deck) =>
        table.transfer(
          { cards: deck.slice(28), to: stock },
          ...kit.spread(
            deck,
            tableau,
            (i) => i + 1,
            (i) => i,
          ),
        ),
      moved(_, to, from) {
        if (to.role === from.role) return;
        if (to.role === 'foundation') earn(10, 5);
        else if (from.role === 'foundation') earn(-15, -5);
        else earn(5);
      },
      settle: () => earn(5 * table.turnUp(...tableau.map((pile) => pile.top))),
      won: () => kit.count(foundations) === 52,
      safe(card, from) {
        // Taking a card from a draw of three regroups the rest.
        if (from === waste && draw === 3) return false;
        const { opposite, sibling } = kit.progress(card, foundations);
        return card.rank <= 2 || (opposite >= card.rank - 2 && sibling >= card.rank - 3);
      },
      finish: 'draw',
    };
  },
} satisfies GameModule<{ draw: [1, 3]; scoring: ['standard', 'vegas'] }>;
