import { expect, test } from 'vitest';
import { search } from './search.ts';

const GAMES = [
  { name: 'Baker’s Game', summary: 'FreeCell, in suit', family: 'Free cells' },
  { name: 'Scorpion', summary: 'Mind the sting', family: 'Spiders' },
  { name: 'FreeCell', summary: 'Pure skill', family: 'Free cells' },
  { name: "Baker's Dozen" },
  { name: { en: 'Château' } },
  { name: 'Spider', family: 'Spiders' },
];

test.each([
  ['', [0, 1, 2, 3, 4, 5]],
  ['  ', [0, 1, 2, 3, 4, 5]],
  ['BAKERS', [0, 3]],
  ["baker's g", [0]],
  ['baker´s  dozen', [3]],
  ['dozen baker', [3]],
  ['chateau', [4]],
  ['scörpión', [1]],
  ['ｓｃｏｒ', [1]],
  ['free cell', [2, 0]],
  ['spider', [5, 1]],
  ['sting', [1]],
  ['kill', []],
  ['poker(', []],
])('"%s" finds games %j, the closest first', (query, found) => {
  expect(search(GAMES, query)).toEqual(found.map((index) => GAMES[index]));
});
