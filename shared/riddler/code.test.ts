import { expect, test } from 'vitest';
import { randomStream } from '../random.ts';
import { drawCode, tidyCode } from './code.ts';

test.each(['bcdfh', ' BCDFH ', 'bc-dfh', 'Ｂ ｃＤｆＨ'])('%j is read as BCDFH', (typed) => {
  expect(tidyCode(typed)).toBe('BCDFH');
});

test.each(['', 'BCDF', 'BCDFHJ', 'BCD1H', 'ねこねこね'])('%j is no code', (typed) => {
  expect(tidyCode(typed)).toBeNull();
});

test('codes are five letters with no vowel, no L, and nothing rude', () => {
  const random = randomStream(1);
  const codes = Array.from({ length: 20_000 }, () => drawCode(random));
  expect(codes.filter((code) => tidyCode(code) !== code || /[AEIOUYL]|FCK|KKK|SHT|WTF/.test(code))).toEqual([]);
  expect(new Set(codes).size).toBeGreaterThan(19_800);
});
