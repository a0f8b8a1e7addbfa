import type { GameModule } from '../engine/api.ts';
import { cellGame, fourByEight } from './families/cells.ts';

export default {
  api: 1,
  id: 'bakers-game',
  rules: 1,
  name: { en: 'Baker’s Game', ja: 'ベーカーズ・ゲーム' },
  summary: { en: 'FreeCell, in suit', ja: 'スートをそろえて' },
  family: { en: 'Free cells', ja: 'フリーセル系' },
  difficulty: 3,
  order: 13,
  help: [
    {
      en: 'Move every card to the four foundations, which go from Ace to King in one suit.',
      ja: 'すべてのカードを4つの組札に移します。組札には、同じスートをエースからキングまで順に重ねます。',
    },
    {
      en: 'Build down the columns in the same suit. Any card can fill an empty column, and each of the four cells holds one card.',
      ja: '場札の列には、同じスートの1つ小さい数字を重ねます。空いた列にはどのカードでも置けます。4つのフリーセルには1枚ずつ置けます。',
    },
    {
      en: 'A run moves at once if there is room to move it card by card: one more than the free cells, doubled for each other empty column.',
      ja: '順に並んだカードは、1枚ずつ動かせるだけの空きがあれば、まとめて動かせます。その枚数は空いたフリーセルの数＋1で、移動先以外の空いた列1つごとに2倍になります。',
    },
  ],
  create: (table, kit) => cellGame(table, kit, { ...fourByEight(kit), build: 'suit' }),
} satisfies GameModule;
