import { expect, test } from 'vitest';
import { loadScript } from '../../../shared/solitaire/scripts/load.ts';
import { templateIn } from './template.ts';

test('the Japanese template keeps no English, in its strings or its comments', () => {
  const english = (source) => source.match(/(?<=\/\/ |')[A-Z][ a-z].*/g) ?? [];
  expect(english(templateIn('en')).length).toBeGreaterThan(15);
  expect(english(templateIn('ja'))).toEqual([]);
  expect(loadScript(templateIn('ja')).name).toBe('ねこのひるね');
});
