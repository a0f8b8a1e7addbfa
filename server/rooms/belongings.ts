import type { Belongings } from '../accounts/lists.ts';

export const roomBelongings: Belongings = {
  lists: [
    {
      name: 'riddlesSeen',
      table: 'seen_riddles',
      before: { pack_id: '', riddle_id: '' },
      page: 1000,
      plain: ['pack_id', 'riddle_id', 'seen_at'],
    },
  ],
};
