import { expect, test } from 'vitest';
import { isOnlyANumber } from './ranks.ts';

test('a level whose name only numbers it is told from one with a name of its own', () => {
  const numbered = ['Level 1', 'level12', '3', 'レベル2', 'レベル２'];
  const named = ['Kitten', 'Level 1: Fractions', 'Year 4', 'こねこ'];
  expect([...numbered, ...named].filter(isOnlyANumber)).toEqual(numbered);
});
