// Reads English number words, so that "forty-two" and 42 are one answer.
import { isNumber, type Words } from './words.ts';

const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';

const VALUES = new Map<string, number>([
  ...SMALL.split(' ').map((word, value) => [word, value] as const),
  ...TENS.split(' ').map((word, index) => [word, 20 + 10 * index] as const),
  ['nought', 0],
]);
const SCALES = new Map(
  Object.entries({ dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 }),
);
const PARTS = new Map(Object.entries({ half: 2, halves: 2, third: 3, thirds: 3, quarter: 4, quarters: 4 }));
const ODD_ORDINALS = new Map(
  Object.entries({
    first: 'one',
    second: 'two',
    third: 'three',
    fifth: 'five',
    eighth: 'eight',
    ninth: 'nine',
    twelfth: 'twelve',
  }),
);

export const NUMBER_WORDS = [...VALUES.keys(), ...SCALES.keys()];

/** The cardinal that an ordinal is made from, or undefined if the word is no ordinal. */
function cardinalOf(word: string): string | undefined {
  const stem = ODD_ORDINALS.get(word) ?? (word.endsWith('th') ? word.replace(/ieth$/, 'y').replace(/th$/, '') : '');
  return VALUES.has(stem) || SCALES.has(stem) ? stem : undefined;
}

/** 0 to 99, in one word or two, or a number already in digits. */
function belowHundred([first = '', second, ...rest]: Words): number | null {
  if (rest.length > 0) return null;
  const value = VALUES.get(first) ?? null;
  if (second === undefined) return /^\d{1,9}(\.\d+)?$/.test(first) ? Number(first) : value;
  const units = VALUES.get(second) ?? 0;
  return value !== null && value >= 20 && units >= 1 && units <= 9 ? value + units : null;
}

/** The whole of `words` as one number, or null. */
function whole(words: Words): number | null {
  const scale = Math.max(...words.map((word) => SCALES.get(word) ?? 0));
  if (scale <= 0) return belowHundred(words);
  const at = words.findIndex((word) => SCALES.get(word) === scale);
  const [before, after] = [
    words.slice(0, at),
    words.slice(words[at + 1] === 'and' && at + 2 < words.length ? at + 2 : at + 1),
  ];
  const times = before.length === 0 || before.join() === 'a' ? 1 : whole(before);
  const plus = after.length === 0 ? 0 : whole(after);
  return times !== null && plus !== null && plus < scale ? times * scale + plus : null;
}

function numberIn(words: Words): number | null {
  const [first = '', second = '', ...rest] = words;
  if ((first === 'minus' || first === 'negative') && second) {
    const size = numberIn(words.slice(1));
    return size === null ? null : -size;
  }
  const point = words.indexOf('point');
  if (point > 0) {
    const [units, digits] = [
      whole(words.slice(0, point)),
      words.slice(point + 1).map((word) => VALUES.get(word) ?? 10),
    ];
    return units !== null && digits.length > 0 && digits.every((digit) => digit < 10)
      ? Number(`${units}.${digits.join('')}`)
      : null;
  }
  if (words.slice(-3).join(' ') === 'and a half') return (whole(words.slice(0, -3)) ?? Number.NaN) + 0.5 || null;
  const [, above, below] = /^\d+ (\d{1,3})\/([1-9]\d{0,2})$/.exec(words.join(' ')) ?? [];
  if (above && below) return Number(first) + Number(above) / Number(below);
  if (words.join() === 'half') return 0.5;
  const [parts, century] = [PARTS.get(second), VALUES.get(first) ?? 0];
  if (parts && rest.length === 0 && (century > 0 || (first === 'a' && parts !== 3))) return (century || 1) / parts;
  // A year, as in "nineteen sixty-nine".
  const year = century >= 10 && century <= 20 && VALUES.has(second) ? belowHundred(words.slice(1)) : null;
  return whole(words) ?? (year !== null && year >= 10 ? century * 100 + year : null);
}

/** One spelling for each number in digits: 1.50 and 3/2 are both 1.5, and every ordinal ends in "th". */
function tidied(digits: string): string {
  const [, above, below] = /^(-?\d{1,3})\/([1-9]\d{0,2})$/.exec(digits) ?? [];
  if (above && below) return String(Number(above) / Number(below));
  if (/^-?\d{0,9}\.\d{1,9}$/.test(digits)) return String(Number(digits));
  return digits.replace(/(?<=\d)(st|nd|rd)$/, 'th');
}

/** More words than any number that is likely to be typed out. */
const LONGEST_NUMBER = 12;

/** The same words with every number in digits, taking the longest run of words that reads as one. */
export function withDigits(words: Words): Words {
  const result: string[] = [];
  for (let start = 0; start < words.length; ) {
    const first = words[start] as string;
    const { digits, length } = leadingNumber(words.slice(start, start + LONGEST_NUMBER)) ?? {
      digits: tidied(first),
      length: 1,
    };
    result.push(digits);
    start += length;
  }
  return result;
}

const JOINERS = ['a', 'and', 'point', 'minus', 'negative'];
const NUMBER_PIECES = new Set([...NUMBER_WORDS, ...PARTS.keys(), ...JOINERS]);

function leadingNumber(words: Words): { digits: string; length: number } | undefined {
  const end = words.findIndex((word) => !isNumber(word) && !NUMBER_PIECES.has(word) && !cardinalOf(word));
  for (let length = end < 0 ? words.length : end; length > 0; length--) {
    const digits = spelt(words.slice(0, length));
    if (digits !== null) return { digits, length };
  }
  return undefined;
}

function spelt(words: Words): string | null {
  // Digits alone stay as they were typed: 007 is not 7.
  if (words.length === 1 && /\d/.test(words[0] ?? '')) return null;
  const value = numberIn(words);
  if (value !== null) return String(value);
  const last = cardinalOf(words.at(-1) ?? '');
  const place = last === undefined ? null : whole([...words.slice(0, -1), last]);
  return place === null ? null : `${place}th`;
}

/** 1 to 39, which covers kings, popes and sequels. */
export function romanValue(word: string): number | null {
  const [, tens, units] = /^(x{0,3})(ix|iv|v?i{0,3})$/.exec(word) ?? [];
  if (tens === undefined || units === undefined || word === '') return null;
  return 10 * tens.length + ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'].indexOf(units);
}
