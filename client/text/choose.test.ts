import { expect, test } from 'vitest';
import { chooseLanguage } from './choose.ts';

test.each([
  ['auto', ['ja-JP', 'en'], 'ja'],
  ['auto', ['en-GB', 'ja'], 'en'],
  ['auto', ['fr', 'JA', 'en'], 'ja'],
  ['auto', ['jam', 'constructor'], 'en'],
  ['auto', [], 'en'],
  ['en', ['ja'], 'en'],
  ['ja', ['en'], 'ja'],
] as const)('%s, in a browser that prefers %j, is %s', (choice, browser, language) => {
  expect(chooseLanguage(choice, browser)).toBe(language);
});
