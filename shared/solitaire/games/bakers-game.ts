import type { GameModule } from '../engine/api.ts';
import { cellGame, fourByEight } from './families/cells.ts';

export default {
  api: 1,
  id: 'bakers-game',
  rules: 1,
  name: 'Baker’s Game',
  summary: 'FreeCell, in suit',
  family: 'Free cells',
  difficulty: 3,
  order: 13,
  help: [
    'Move every card to the four foundations, which go from Ace to King in one suit.',
    'Build down the columns in the same suit. Any card can fill an empty column, and each of the four cells holds one card.',
    'A run moves at once if there is room to move it card by card: one more than the free cells, doubled for each other empty column.',
  ],
  create: (table, kit) => cellGame(table, kit, { ...fourByEight(kit), build: 'suit' }),
} satisfies GameModule;
