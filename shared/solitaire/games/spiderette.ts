import type { GameModule } from '../engine/api.ts';
import { spiderGame } from './families/spiders.ts';

export default {
  api: 1,
  id: 'spiderette',
  rules: 1,
  name: 'Spiderette',
  summary: 'A pocket Spider',
  family: 'Spiders',
  difficulty: 3,
  order: 16,
  help: [
    'Make four runs from King down to Ace, each in one suit. A finished run leaves the table by itself.',
    'Build down the columns in any suit, but only a run in one suit moves together. Any card or run can fill an empty column.',
    'Tap the stock to deal a card onto every column; the last deal has only three. No column may be empty when you do.',
  ],
  create: (table, kit) => spiderGame(table, kit, { runs: 4, columns: 7, size: (i) => i + 1 }),
} satisfies GameModule;
