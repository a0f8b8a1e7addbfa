import { expect, test } from 'vitest';
import klondike from '../../../shared/solitaire/games/klondike.ts';
import { withLastOptions } from './last-options.ts';

const RESULTS = [
  { game: 'klondike', finishedAt: 2, options: { draw: 3, scoring: 'vegas' } },
  { game: 'klondike', finishedAt: 1, options: { draw: 1, scoring: 'standard' } },
  { game: 'spider', finishedAt: 3, options: { suits: 4 } },
];
const optionsFor = (request, results = RESULTS) =>
  withLastOptions({ module: klondike, options: {}, ...request }, results).options;

test('a game is dealt as it was last played, except where the address says otherwise', () => {
  expect(optionsFor({})).toEqual({ draw: 3, scoring: 'vegas' });
  expect(optionsFor({ options: { draw: 1 } })).toEqual({ draw: 1, scoring: 'vegas' });
});

test('a link to a numbered deal means the same to everybody', () => {
  expect(optionsFor({ deal: 7 })).toEqual({});
});

test('an option that this version does not have is passed over', () => {
  expect(optionsFor({}, [{ game: 'klondike', finishedAt: 1, options: { draw: 2, jokers: 1 } }])).toEqual({});
});
