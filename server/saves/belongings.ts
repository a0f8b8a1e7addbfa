import type { Belongings } from '../accounts/lists.ts';

export const saveBelongings: Belongings = {
  lists: [
    { name: 'saves', table: 'saves', before: { id: '' }, page: 100, json: ['slot'] },
    { name: 'results', table: 'solitaire_results', before: { id: '' }, page: 100, json: ['result', 'record'] },
    { name: 'scripts', table: 'scripts', before: { id: '' }, page: 5, json: ['slot'] },
  ],
  leftOut: { save_ledgers: 'It only counts the rest.' },
};
