import type { GameModule } from '../engine/api.ts';
import { yukonGame } from './families/yukons.ts';

export default {
  api: 1,
  id: 'russian',
  rules: 1,
  name: { en: 'Russian', ja: 'ロシアン' },
  summary: { en: 'Yukon, in suit', ja: '手ごわいユーコン' },
  family: { en: 'Classics', ja: '定番' },
  difficulty: 3,
  order: 18,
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
      en: 'Any face-up card can move, and carries whatever lies on it, in order or not. Only that card has to fit.',
      ja: '表向きのカードはどれでも、上に重なったカードごと動かせます。上のカードは順に並んでいなくてもよく、つかんだカードが移動先に合えば置けます。',
    },
  ],
  create: (table, kit) => yukonGame(table, kit, 'suit'),
} satisfies GameModule;
