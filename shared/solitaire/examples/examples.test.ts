import { expect, test } from 'vitest';
import { checkGame } from '../conformance/check-game.ts';
import { loadScript } from '../scripts/load.ts';

const sources = import.meta.glob('./*.js', { eager: true, query: '?raw', import: 'default' });

test.each(Object.entries(sources))('%s passes every check', (_, source) => {
  expect(checkGame(() => loadScript(source)).checks.filter(({ status }) => status !== 'passed')).toEqual([]);
});
