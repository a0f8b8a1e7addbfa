import type { GameModule } from '../engine/api.ts';
import { cellGame, fourByEight } from './families/cells.ts';

export default {
  api: 1,
  id: 'freecell',
  rules: 1,
  name: 'FreeCell',
  summary: 'Pure skill',
  family: 'Free cells',
  difficulty: 2,
  order: 3,
  help: [
    'Move every card to the four foundations, which go from Ace to King in one suit.',
    'Build down the columns in alternating colours. Any card can fill an empty column, and each of the four cells holds one card.',
    'A run moves at once if there is room to move it card by card: one more than the free cells, doubled for each other empty column.',
    'Deal numbers are the ones that Microsoft FreeCell uses. Nearly every deal can be won.',
  ],
  create: (table, kit) => cellGame(table, kit, { ...fourByEight(kit), build: 'alternating' }),
} satisfies GameModule;
