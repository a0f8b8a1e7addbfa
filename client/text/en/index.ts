import { cards } from './cards.ts';
import { common } from './common.ts';
import { failure } from './errors.ts';
import { table } from './table.ts';

export const en = {
  cards,
  table,
  common,
  failure,
};
