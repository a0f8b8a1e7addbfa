import { common } from './common.ts';
import { failure } from './errors.ts';

export const en = {
  common,
  failure,
};
