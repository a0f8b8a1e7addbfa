import { expect, test } from 'vitest';
import { games } from './catalogue.ts';
import { checkGame } from './conformance/check-game.ts';
import { optionSets, SETS_IN_FULL } from './conformance/plans.ts';

test.each(games)('$id passes every check, with no advice', (module) => {
  expect(checkGame(() => module).checks.filter(({ status }) => status !== 'passed')).toEqual([]);
});

test('no bundled game has so many options that the suite spreads itself thin', () => {
  for (const module of games) expect(optionSets(module).length).toBeLessThanOrEqual(SETS_IN_FULL);
});
