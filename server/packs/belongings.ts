import type { Belongings } from '../accounts/lists.ts';

export const packBelongings: Belongings = {
  lists: [{ name: 'packs', table: 'packs', before: { id: '' }, page: 1, plain: ['id', 'saved_at'], json: ['content'] }],
};
