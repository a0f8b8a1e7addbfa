import type { GameModule } from '../engine/api.ts';
import { yukonGame } from './families/yukons.ts';

export default {
  api: 1,
  id: 'yukon',
  rules: 1,
  name: 'Yukon',
  summary: 'Move any group',
  family: 'Classics',
  difficulty: 2,
  order: 7,
  help: [
    'Move every card to the four foundations, which go from Ace to King in one suit.',
    'Build down the columns in alternating colours. Only a King can fill an empty column.',
    'Any face-up card can move, and carries whatever lies on it, in order or not. Only that card has to fit.',
  ],
  create: (table, kit) => yukonGame(table, kit, 'alternating'),
} satisfies GameModule;
