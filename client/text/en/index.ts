import { cards } from './cards.ts';
import { common } from './common.ts';
import { failure } from './errors.ts';
import { lobby } from './lobby.ts';
import { promotion } from './promotion.ts';
import { results } from './results.ts';
import { riddle } from './riddle.ts';
import { room } from './room.ts';
import { table } from './table.ts';

export const en = {
  cards,
  table,
  common,
  failure,
  room,
  lobby,
  riddle,
  promotion,
  results,
};
