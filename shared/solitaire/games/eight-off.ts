import type { GameModule } from '../engine/api.ts';
import { cellGame } from './families/cells.ts';

export default {
  api: 1,
  id: 'eight-off',
  rules: 1,
  name: { en: 'Eight Off', ja: 'エイトオフ' },
  summary: { en: 'Cells to spare', ja: 'セルが8つ' },
  family: { en: 'Free cells', ja: 'フリーセル系' },
  difficulty: 1,
  order: 14,
  help: [
    {
      en: 'Move every card to the four foundations, which go from Ace to King in one suit.',
      ja: 'すべてのカードを4つの組札に移します。組札には、同じスートをエースからキングまで順に重ねます。',
    },
    {
      en: 'Build down the columns in the same suit. Only a King can fill an empty column.',
      ja: '場札の列には、同じスートの1つ小さい数字を重ねます。空いた列に置けるのはキングだけです。',
    },
    {
      en: 'Each of the eight cells holds one card, and four start full. A run can be one card longer than the number of free cells.',
      ja: '8つのフリーセルには1枚ずつ置けます。そのうち4つは最初から埋まっています。順に並んだカードは、空いたフリーセルの数＋1枚まで、まとめて動かせます。',
    },
  ],
  create: (table, kit) =>
    cellGame(table, kit, {
      build: 'suit',
      kingsOnly: true,
      cells: { count: 8, filled: [0, 1, 2, 3], at: (i) => [i, 0], upright: (i) => [i, 1], sideways: kit.grid(2) },
      foundations: { at: (i) => [8.3, i], upright: (i) => [2 + i, 0], sideways: (i) => [10.4, i] },
      columns: { count: 8, size: () => 6, at: (i) => [i, 1], upright: (i) => [i, 2.1], sideways: (i) => [2.2 + i, 0] },
    }),
} satisfies GameModule;
