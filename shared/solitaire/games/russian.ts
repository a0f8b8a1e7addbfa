import type { GameModule } from '../engine/api.ts';
import { yukonGame } from './families/yukons.ts';

export default {
  api: 1,
  id: 'russian',
  rules: 1,
  name: 'Russian',
  summary: 'Yukon, in suit',
  family: 'Classics',
  difficulty: 3,
  order: 18,
  help: [
    'Move every card to the four foundations, which go from Ace to King in one suit.',
    'Build down the columns in the same suit. Only a King can fill an empty column.',
    'Any face-up card can move, and carries whatever lies on it, in order or not. Only that card has to fit.',
  ],
  create: (table, kit) => yukonGame(table, kit, 'suit'),
} satisfies GameModule;
