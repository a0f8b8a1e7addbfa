import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { judge } from './judge.ts';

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
  expect(judge({ lang: 'en', answers: ['something else', answer], typed })).toBe(true);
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
  expect(judge({ lang: 'en', answers: [answer], typed })).toBe(false);
});

test('English articles mean nothing in another language', () => {
  expect(judge({ lang: 'fr', answers: ['a raison'], typed: 'raison' })).toBe(false);
});

const rowsOf = (file) =>
  readFileSync(new URL(`testing/${file}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test.each(rowsOf('kinds'))('$kind: $typed for $answers is $right', (row) => {
  expect(judge(row)).toBe(row.right);
});

test.each([
  ['101', 'a hundred and one'],
  ['1969', 'nineteen sixty-nine'],
  ['2,500,000', '2.5 million'],
  ['twelve', 'a dozen'],
  ['0.5', '½'],
  ['3/4', 'three quarters'],
  ['-40', 'minus fourty'],
  ['21st', 'twenty-first'],
  ['Henry VIII', 'henry the 8th'],
  ['50%', 'fifty percent'],
  ['teeth', 'a tooth'],
  ['a snowman', 'snowmen'],
  ['a knife', 'knives'],
  ['a candle', 'candels'],
  ['an elephant', 'elefant'],
  ['ice cream', 'icecreem'],
  ['a theatre', 'theaters'],
  ['salt and pepper', 'pepper and salt'],
  ['a hole in the ground', 'hole in ground'],
  ['Paris (France)', 'paris'],
  ['🐱', ' 🐱'],
  ['らーめん', 'ラアメン'],
  ['ふうせん', '答えはフーセンだと思います'],
  ['12', 'じゅうにです'],
  ['お金', '金'],
])('a form of %s is %j', (answer, typed) => {
  expect(judge({ lang: 'en', answers: [answer], typed })).toBe(true);
});

test.each([
  ['a towel', 'tower'],
  ['a candle', 'handel'],
  ['an elephant', 'elepha'],
  ['a head', 'ahead'],
  ['four', 'for'],
  ['a prince', 'princess'],
  ['a plan', 'planes'],
  ['C', 'C++'],
  ['B', 'a, b'],
  ['12', 'one two'],
  ['007', '7'],
  ['Henry VIII', 'Henry VII'],
  ['vitamin C', 'vitamind'],
  ['vitamin A', 'vitamin'],
  ['turn', 'turn right'],
  ['Slovakia', 'Slovenia'],
  ['パン', 'ぱんだ'],
  ['スキー', 'すき'],
  ['びょういん', 'びよういん'],
  ['おばあさん', 'おばさん'],
  ['かし', 'おかし'],
])('something other than %s is %j', (answer, typed) => {
  expect(judge({ lang: 'en', answers: [answer], typed })).toBe(false);
});

test.each([
  ['4 July 1776', 'July 4th, 1776', 'June 4th, 1776'],
  ['December 25', 'the twenty-fifth of Dec', 'Dec 26'],
  ['1066', 'in 1066', 'after 1066'],
  ['to run', 'run', 'to'],
  ['2/3', '2 / 3', '3 / 2'],
  ['1 1/2', 'one and a half', '11/2'],
  ['1,5', '1.5', '15'],
  ['2, 3', '2,3', '23'],
  ['1000', '1 000', '1 00'],
  ['12 cm', 'twelve centimeters', '12 m'],
  ['12 cm', '12', 'cm'],
  ['2m', '2 m', '2'],
  ['100 °C', '100 degrees', '100 °F'],
  ['$20', '20 dollars', '£20'],
  ['10²', '10^2', '102'],
  ['2 × 3', '2*3', '2 ÷ 3'],
  ['x/2', 'x ÷ 2', 'x²'],
  ['x ≥ 3', 'x>=3', 'x ≤ 3'],
  ['√2', 'root two', '2'],
  ['Müller', 'mueller', 'miller'],
  ['sulfate', 'sulfaet', 'sulfite'],
  ['hermano', 'hermnao', 'hermana'],
  ['1/2', '二分の一', '1分の2'],
  ['-5cm', 'マイナス5センチ', '5センチ'],
  ['25%', '25パーセント', '25円'],
  ['1600年', '1600', '1600人'],
])('%s is %j, but not %j', (answer, ...typings) => {
  expect(typings.map((typed) => judge({ lang: 'en', answers: [answer], typed }))).toEqual([true, false]);
});

test.each([
  ['How many bones has an adult?', '206', '206 bones', '206 teeth'],
  ['How many legs has a spider?', 'eight', '8 legs', '6 legs'],
  ['タコの足は何本？', '8', '八本です', '8人'],
])('the answer to %j may name what it counts', (question, answer, ...typings) => {
  expect(typings.map((typed) => judge({ lang: 'en', question, answers: [answer], typed }))).toEqual([true, false]);
});

test.each([
  ['fr', 'l’école', 'ecole', 'l'],
  ['fr', 'le livre', 'livre', 'la livre'],
  ['de-AT', 'Hund', 'der Hund', 'kein Hund'],
  ['es', 'el niño', 'niño', 'la niña'],
])('in %s the article of %s may be left out, but not changed', (lang, answer, ...typings) => {
  expect(typings.map((typed) => judge({ lang, answers: [answer], typed }))).toEqual([true, false]);
});

test('in a language with no word list, accents are forgiven and typos are not', () => {
  expect(['ECLAIR', 'eclaur'].map((typed) => judge({ lang: 'fr', answers: ['éclair'], typed }))).toEqual([true, false]);
});

test('any answer is right when typed exactly, and no text makes the judge throw', () => {
  const pieces = fc.constantFrom(
    'a',
    'the',
    'its',
    'one',
    'hundred',
    'and',
    'point',
    '-',
    '1',
    '.5',
    ',',
    'ー',
    'です',
    '十',
    'お',
    '(',
    ')',
    'x',
  );
  const text = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.array(pieces).map((some) => some.join(' ')),
  );
  fc.assert(
    fc.property(text, text, fc.constantFrom('en', 'ja', 'de'), (answer, typed, lang) => {
      judge({ lang, answers: [answer], typed });
      if (/\S/.test(answer.replaceAll('\ufe0f', '')))
        expect(judge({ lang, answers: [answer], typed: answer })).toBe(true);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test.each(['tuning', 'held-out'])(
  'of the %s cases, 95%% of right answers pass and at most 2%% of wrong ones',
  (file) => {
    const accepted = (right) => {
      const rows = rowsOf(file).filter((row) => row.right === right);
      return rows.filter(judge).length / rows.length;
    };
    expect(accepted(true)).toBeGreaterThanOrEqual(0.95);
    expect(accepted(false)).toBeLessThanOrEqual(0.02);
  },
);
