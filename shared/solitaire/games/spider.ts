import type { GameModule } from '../engine/api.ts';
import { spiderGame } from './families/spiders.ts';

export default {
  api: 1,
  id: 'spider',
  rules: 1,
  name: { en: 'Spider', ja: 'スパイダー' },
  summary: { en: 'Long and deep', ja: '長くて奥深い' },
  family: { en: 'Spiders', ja: 'スパイダー系' },
  difficulty: 2,
  order: 2,
  help: [
    {
      en: 'Make eight runs from King down to Ace, each in one suit. A finished run leaves the table by itself.',
      ja: '同じスートのキングからエースまでの並びを、8組作ります。完成した並びは自動で取り除かれます。',
    },
    {
      en: 'Build down the columns in any suit, but only a run in one suit moves together. Any card or run can fill an empty column.',
      ja: '場札の列には、スートに関係なく1つ小さい数字を重ねます。ただし、まとめて動かせるのは同じスートで順に並んだカードだけです。空いた列には、どのカードや並びでも置けます。',
    },
    {
      en: 'Tap the stock to deal a card onto every column. No column may be empty when you do.',
      ja: '山札をタップすると、すべての列に1枚ずつ配ります。空いた列があると配れません。',
    },
    {
      en: 'You start with 500 points. Each move costs 1, and each finished run earns 100.',
      ja: '500点から始まり、1手ごとに1点減り、並びが1組完成するごとに100点入ります。',
    },
  ],
  options: { suits: [1, 2, 4] },
  labels: {
    suits: { en: 'Suits', ja: 'スートの数' },
    'suits=1': { en: '1 suit', ja: '1スート' },
    'suits=2': { en: '2 suits', ja: '2スート' },
    'suits=4': { en: '4 suits', ja: '4スート' },
  },
  create: (table, kit, { suits }) =>
    spiderGame(table, kit, {
      deck: { suits: (['S', 'H', 'C', 'D'] as const).slice(0, suits), copies: 8 / suits },
      runs: 8,
      columns: 10,
      size: (i) => (i < 4 ? 6 : 5),
      score: table.tally('score', 500),
    }),
} satisfies GameModule<{ suits: [1, 2, 4] }>;
