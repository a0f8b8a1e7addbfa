import type { GameModule } from '../engine/api.ts';
import { spiderGame } from './families/spiders.ts';

export default {
  api: 1,
  id: 'simple-simon',
  rules: 1,
  name: 'Simple Simon',
  summary: 'Not so simple',
  family: 'Spiders',
  difficulty: 2,
  order: 17,
  help: [
    'Make four runs from King down to Ace, each in one suit. A finished run leaves the table by itself.',
    'Build down the columns in any suit, but only a run in one suit moves together. Any card or run can fill an empty column.',
    'Every card is in sight and there is no stock, so look well ahead. Empty columns are precious.',
  ],
  create: (table, kit) =>
    spiderGame(table, kit, { runs: 4, columns: 10, size: (i) => Math.min(8, 10 - i), open: true }),
} satisfies GameModule;
