import type { Belongings } from '../accounts/lists.ts';

export const dailyBelongings: Belongings = {
  lists: [
    {
      name: 'dailyDeals',
      table: 'daily_entries',
      before: { day: -1, game: '' },
      page: 100,
      plain: ['day', 'game', 'started_at', 'elapsed_ms'],
      flags: ['helped'],
      json: ['record'],
    },
  ],
};
