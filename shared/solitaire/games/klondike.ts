import type { GameModule } from '../engine/api.ts';

export default {
  api: 1,
  id: 'klondike',
  rules: 1,
  name: 'Klondike',
  summary: 'The classic',
  family: 'Classics',
  difficulty: 1,
  order: 1,
  help: [
    'Move every card to the four foundations, which go from Ace to King in one suit.',
    'Build down the columns in alternating colours. Any face-up run can move, and only a King can fill an empty column.',
    'Tap the stock to turn one card or three; the top card of the waste can be played. When the stock is out, tap again to turn the waste over.',
    'Standard scoring pays 10 for a card sent home, and 5 for one played from the waste to a column or turned up. Taking a card back costs 15. Turning the waste over costs 100; if you draw three it is free twice, then costs 20.',
    'Vegas starts you at −52 and pays 5 a card, with one pass through the stock, or three if you draw three.',
  ],
  options: { draw: [1, 3], scoring: ['standard', 'vegas'] },
  labels: {
    draw: 'Draw',
    'draw=1': 'One card',
    'draw=3': 'Three cards',
    scoring: 'Scoring',
    'scoring=standard': 'Standard',
    'scoring=vegas': 'Vegas',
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
      at: () => [1, 0],
      upright: () => [draw === 1 ? 5 : 4.3, -1],
      sideways: () => [draw === 1 ? 10 : 9.4, 0.3],
      fan: 'right',
      show: draw,
      grab: kit.single,
      holds: kit.faceUp,
    });
    const stock = table.pile('stock', {
      at: () => [0, 0],
      upright: () => [6, -1],
      sideways: () => [10, 1.3],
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
