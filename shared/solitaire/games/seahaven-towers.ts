import type { GameModule } from '../engine/api.ts';
import { cellGame } from './families/cells.ts';

export default {
  api: 1,
  id: 'seahaven-towers',
  rules: 1,
  name: { en: 'Seahaven Towers', ja: 'シーヘイブン' },
  summary: { en: 'Ten tall towers', ja: 'そびえる10の塔' },
  family: { en: 'Free cells', ja: 'フリーセル系' },
  difficulty: 2,
  order: 15,
  help: [
    {
      en: 'Move every card to the four foundations, which go from Ace to King in one suit.',
      ja: 'すべてのカードを4つの組札に移します。組札には、同じスートをエースからキングまで順に重ねます。',
    },
    {
      en: 'Build down the ten columns in the same suit. Only a King can fill an empty column.',
      ja: '10列の場札には、同じスートの1つ小さい数字を重ねます。空いた列に置けるのはキングだけです。',
    },
    {
      en: 'Each of the four cells holds one card, and two start full. A run can be one card longer than the number of free cells.',
      ja: '4つのフリーセルには1枚ずつ置けます。そのうち2つは最初から埋まっています。順に並んだカードは、空いたフリーセルの数＋1枚まで、まとめて動かせます。',
    },
  ],
  create: (table, kit) =>
    cellGame(table, kit, {
      build: 'suit',
      kingsOnly: true,
      cells: { count: 4, filled: [1, 2], at: (i) => [i, 0], upright: (i) => [0, i], sideways: (i) => [0, i] },
      foundations: { at: (i) => [6 + i, 0], upright: (i) => [6.3, i], sideways: (i) => [11.4, i] },
      columns: {
        count: 10,
        size: () => 5,
        at: (i) => [i, 1],
        upright: kit.grid(5, [1.15, 0], [1, 3.5]),
        sideways: (i) => [1.2 + i, 0],
      },
    }),
} satisfies GameModule;
