import type { GameModule } from '../engine/api.ts';
import { cellGame, fourByEight } from './families/cells.ts';

export default {
  api: 1,
  id: 'freecell',
  rules: 1,
  name: { en: 'FreeCell', ja: 'フリーセル' },
  summary: { en: 'Pure skill', ja: '実力勝負' },
  family: { en: 'Free cells', ja: 'フリーセル系' },
  difficulty: 2,
  order: 3,
  help: [
    {
      en: 'Move every card to the four foundations, which go from Ace to King in one suit.',
      ja: 'すべてのカードを4つの組札に移します。組札には、同じスートをエースからキングまで順に重ねます。',
    },
    {
      en: 'Build down the columns in alternating colours. Any card can fill an empty column, and each of the four cells holds one card.',
      ja: '場札の列には、赤と黒を交互に、1つ小さい数字を重ねます。空いた列にはどのカードでも置けます。4つのフリーセルには1枚ずつ置けます。',
    },
    {
      en: 'A run moves at once if there is room to move it card by card: one more than the free cells, doubled for each other empty column.',
      ja: '順に並んだカードは、1枚ずつ動かせるだけの空きがあれば、まとめて動かせます。その枚数は空いたフリーセルの数＋1で、移動先以外の空いた列1つごとに2倍になります。',
    },
    {
      en: 'Deal numbers are the ones that Microsoft FreeCell uses. Nearly every deal can be won.',
      ja: 'ゲーム番号は Microsoft のフリーセルと同じです。ほぼすべての番号がクリアできます。',
    },
  ],
  create: (table, kit) => cellGame(table, kit, { ...fourByEight(kit), build: 'alternating' }),
} satisfies GameModule;
