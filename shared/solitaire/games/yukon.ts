import type { GameModule } from '../engine/api.ts';
import { yukonGame } from './families/yukons.ts';

export default {
  api: 1,
  id: 'yukon',
  rules: 1,
  name: { en: 'Yukon', ja: 'ユーコン' },
  summary: { en: 'Move any group', ja: '丸ごと動かせる' },
  family: { en: 'Classics', ja: '定番' },
  difficulty: 2,
  order: 7,
  help: [
    {
      en: 'Move every card to the four foundations, which go from Ace to King in one suit.',
      ja: 'すべてのカードを4つの組札に移します。組札には、同じスートをエースからキングまで順に重ねます。',
    },
    {
      en: 'Build down the columns in alternating colours. Only a King can fill an empty column.',
      ja: '場札の列には、赤と黒を交互に、1つ小さい数字を重ねます。空いた列に置けるのはキングだけです。',
    },
    {
      en: 'Any face-up card can move, and carries whatever lies on it, in order or not. Only that card has to fit.',
      ja: '表向きのカードはどれでも、上に重なったカードごと動かせます。上のカードは順に並んでいなくてもよく、つかんだカードが移動先に合えば置けます。',
    },
  ],
  create: (table, kit) => yukonGame(table, kit, 'alternating'),
} satisfies GameModule;
