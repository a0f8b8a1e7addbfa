import type { GameModule } from '../engine/api.ts';
import { spiderGame } from './families/spiders.ts';

export default {
  api: 1,
  id: 'simple-simon',
  rules: 1,
  name: { en: 'Simple Simon', ja: 'シンプル・サイモン' },
  summary: { en: 'Not so simple', ja: '意外と難しい' },
  family: { en: 'Spiders', ja: 'スパイダー系' },
  difficulty: 2,
  order: 17,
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
      en: 'Every card is in sight and there is no stock, so look well ahead. Empty columns are precious.',
      ja: 'カードはすべて表向きで、山札はありません。先をよく読みましょう。空いた列は貴重です。',
    },
  ],
  create: (table, kit) =>
    spiderGame(table, kit, { runs: 4, columns: 10, size: (i) => Math.min(8, 10 - i), open: true }),
} satisfies GameModule;
