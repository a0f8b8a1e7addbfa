// Other ways to write the same text, which are tried beside it.
import { NUMBER_WORDS } from './numbers.ts';

const ASIDE = /\s*\([^()]*\)/g;

/** Longer text is tried only as it is written, which bounds the work. */
const SHORT = 40;

/** "3,5" and "1 000" may be one number or two. */
const asOneNumber = (text: string): string =>
  text
    .replace(/^([^\d(]*\d+),(?=\d\d?\D*$)/, '$1.')
    .replace(/(?<![\d.,])\d{1,3}(?:\s\d{3})+(?!\d)/g, (number) => number.replace(/\s/g, ''));

export const typedVariants = (typed: string): string[] =>
  typed.length > SHORT ? [typed] : [...new Set([typed, asOneNumber(typed)])];

/** What the question counts may follow the number: "206 bones" for "How many bones…?". */
function counted(answer: string, question: string): string {
  const [, noun, counter] = /\bhow many (\p{L}+)|何([人個本匹頭羽枚回年日歳色])/iu.exec(question) ?? [];
  const isCount = /^\d+$/.test(answer) || NUMBER_WORDS.includes(answer.toLowerCase());
  const thing = (noun ?? counter)?.toLowerCase();
  return isCount && thing && !NUMBER_WORDS.includes(thing) ? `${answer} ${thing}` : answer;
}

/** What an answer has in brackets may be left out, and an umlaut may be spelt with an e. */
export function answerVariants(answer: string, question: string): string[] {
  const withoutAsides = answer.replaceAll('（', '(').replaceAll('）', ')').replace(ASIDE, '').normalize();
  const respelt = [
    withoutAsides.replace(/[äöü]/gi, '$&e'),
    asOneNumber(withoutAsides),
    counted(withoutAsides, question),
  ];
  return [...new Set([answer, withoutAsides, ...(withoutAsides.length > SHORT ? [] : respelt)])];
}
