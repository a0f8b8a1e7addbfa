import type { GameModule } from '../engine/api.ts';
import { spiderGame } from './families/spiders.ts';

export default {
  api: 1,
  id: 'spider',
  rules: 1,
  name: 'Spider',
  summary: 'Long and deep',
  family: 'Spiders',
  difficulty: 2,
  order: 2,
  help: [
    'Make eight runs from King down to Ace, each in one suit. A finished run leaves the table by itself.',
    'Build down the columns in any suit, but only a run in one suit moves together. Any card or run can fill an empty column.',
    'Tap the stock to deal a card onto every column. No column may be empty when you do.',
    'You start with 500 points. Each move costs 1, and each finished run earns 100.',
  ],
  options: { suits: [1, 2, 4] },
  labels: { suits: 'Suits', 'suits=1': '1 suit', 'suits=2': '2 suits', 'suits=4': '4 suits' },
  create: (table, kit, { suits }) =>
    spiderGame(table, kit, {
      deck: { suits: (['S', 'H', 'C', 'D'] as const).slice(0, suits), copies: 8 / suits },
      runs: 8,
      columns: 10,
      size: (i) => (i < 4 ? 6 : 5),
      score: table.tally('score', 500),
    }),
} satisfies GameModule<{ suits: [1, 2, 4] }>;
