import type { GameModule } from '../engine/api.ts';
import { spiderGame } from './families/spiders.ts';

export default {
  api: 1,
  id: 'spiderette',
  rules: 1,
  name: { en: 'Spiderette', ja: 'スパイダレット' },
  summary: { en: 'A pocket Spider', ja: '小さなスパイダー' },
  family: { en: 'Spiders', ja: 'スパイダー系' },
  difficulty: 3,
  order: 16,
  help: [
    {
      en: 'Make four runs from King down to Ace, each in one suit. A finished run leaves the table by itself.',
      ja: '同じスートのキングからエースまでの並びを、4組作ります。完成した並びは自動で取り除かれます。',
    },
    {
      en: 'Build down the columns in any suit, but only a run in one suit moves together. Any card or run can fill an empty column.',
      ja: '場札の列には、スートに関係なく1つ小さい数字を重ねます。ただし、まとめて動かせるのは同じスートで順に並んだカードだけです。空いた列には、どのカードや並びでも置けます。',
    },
    {
      en: 'Tap the stock to deal a card onto every column; the last deal has only three. No column may be empty when you do.',
      ja: '山札をタップすると、すべての列に1枚ずつ配ります（最後は3枚だけです）。空いた列があると配れません。',
    },
  ],
  create: (table, kit) => spiderGame(table, kit, { runs: 4, columns: 7, size: (i) => i + 1 }),
} satisfies GameModule;
