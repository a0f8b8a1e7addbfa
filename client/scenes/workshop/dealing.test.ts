import { expect, test } from 'vitest';
import { freshDeal } from './dealing.ts';

test('an edited game keeps the deal number, and the options that it still has', () => {
  const info = { rules: 2, options: { draw: [1, 3], columns: [6, 7] } };
  const record = freshDeal('mine', info, { deal: 12, options: { draw: 3, columns: 5, jokers: 1, constructor: 1 } });
  expect(record).toMatchObject({ game: 'mine', rules: 2, deal: 12, moves: [] });
  expect(record.options).toEqual({ draw: 3 });
});
