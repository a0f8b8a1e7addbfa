import { expect, test } from 'vitest';
import { plainJudge } from './judge.ts';

test.each([
  ['a candle', 'A CANDLE'],
  ['a candle', '  the   candle! '],
  ['a candle', '"a candle"'],
  ['candle', 'ｃａｎｄｌｅ'],
  ['a snowman', 'snow-man'],
  ['a hen’s egg', 'hens egg'],
  ['a lot', 'alot'],
  ['A', 'a'],
  ['1000', '1,000'],
  ['1.5', '1.5.'],
  ['?', '？'],
  ['カラス', 'ｶﾗｽ。'],
])('%s is answered by %j', (answer, typed) => {
  expect(plainJudge({ lang: 'en', answers: ['something else', answer], typed })).toBe(true);
});

test.each([
  ['air', 'chair'],
  ['Iceland', 'Ireland'],
  ['1.5', '15'],
  ['1/2', '12'],
  ['-3', '3'],
  ['カラス', 'ガラス'],
  ['a candle', 'not a candle'],
  ['a candle', 'a'],
  ['another', 'other'],
  ['?', '!'],
  ['a candle', ''],
])('%s is not answered by %j', (answer, typed) => {
  expect(plainJudge({ lang: 'en', answers: [answer], typed })).toBe(false);
});

test('English articles mean nothing in another language', () => {
  expect(plainJudge({ lang: 'fr', answers: ['a raison'], typed: 'raison' })).toBe(false);
});
