import type { Belongings } from '../accounts/lists.ts';

export const resultBelongings: Belongings = {
  lists: [
    {
      name: 'riddleGames',
      table: 'past_games',
      before: { ended_at: -1, room_code: '', game: -1 },
      page: 200,
      json: ['record'],
    },
    {
      name: 'riddleBests',
      table: 'best_games',
      before: { pack_id: '' },
      page: 200,
      plain: ['pack_id'],
      json: ['record'],
    },
    {
      name: 'riddleAnswers',
      table: 'game_seats',
      before: { room_code: '', game: -1, seat: -1 },
      page: 20,
      plain: ['room_code', 'game'],
      flags: ['host'],
      json: ['record'],
    },
  ],
  // The standings are the other players' too, so the seat stays in them, and leads back to nobody.
  disown: (trx, accountId) =>
    trx
      .updateTable('game_seats')
      .set({ account_id: null, guest_id: null })
      .where('account_id', '=', accountId)
      .execute(),
};
