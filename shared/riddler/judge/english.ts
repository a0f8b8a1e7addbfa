// Lines typed words up with an answer's. Every word of the answer must be there, and nothing else may be.
import type { Lexicon } from './lexicon.ts';
import { withoutUnit, withPlainMeasures } from './measures.ts';
import { NUMBER_WORDS, romanValue, withDigits } from './numbers.ts';
import { cores, isDeterminer, readings } from './padding.ts';
import { isOneSlip, isTypo, typoCost } from './typos.ts';
import { sameWord } from './word-forms.ts';
import { isNumber, runTogether, type Words, withoutPauses } from './words.ts';

/** How many words on one side may stand for how many on the other, when spaces are put in or left out. */
const SPLITS = [
  [1, 1],
  [1, 2],
  [2, 1],
  [1, 3],
  [3, 1],
] as const;

/** How many more words one side may have used than the other. It bounds the work on long answers. */
const MOST_DRIFT = 4;

/** Whether two runs of words are one word, give or take. `afterName` is true past the answer's first word. */
type Same = (answer: Words, typed: Words, afterName: boolean) => boolean;

/** Reads typed words once, and returns the test of an answer against them. */
export function englishGuess(typed: Words, lexicon: Lexicon): (answer: Words) => boolean {
  // The readings differ only at their ends, so the same words are compared again and again.
  const known = new Map<string, boolean>();
  const same: Same = (answer, guess, afterName) => {
    const key = `${answer.join(' ')}|${guess.join(' ')}|${afterName}`;
    const result = known.get(key) ?? sameWords(answer, guess, afterName, lexicon);
    known.set(key, result);
    return result;
  };
  const anyMatch = (answers: Words[], guesses: Words[]): boolean =>
    answers.some((words) => guesses.some((guess) => matches(words, guess, same, lexicon)));

  const given = readings(typed).map(withoutPauses);
  let givenInDigits: Words[] | undefined;
  return (answer) => {
    const wanted = cores(answer).map(withoutPauses).flatMap(eitherWayRound);
    if (anyMatch(wanted, given)) return true;
    const numeric = wanted
      .map(withDigits)
      .filter((words) => words.some((word) => isNumber(word) || romanValue(word) !== null))
      .flatMap((words) => [withPlainMeasures(words), ...withoutUnit(words)]);
    if (numeric.length === 0) return false;
    givenInDigits ??= readings(typed.map((word) => asNumberWord(word, lexicon)))
      .map(withoutPauses)
      .map(withDigits)
      .map(withPlainMeasures);
    return anyMatch(numeric, givenInDigits);
  };
}

/** "Salt and pepper" is also "pepper and salt". */
function eitherWayRound(words: Words): Words[] {
  const and = words.indexOf('and');
  const isPair =
    and > 0 &&
    and < words.length - 1 &&
    and === words.lastIndexOf('and') &&
    !words.some((word) => isNumber(word) || NUMBER_WORDS.includes(word));
  return isPair ? [words, [...words.slice(and + 1), 'and', ...words.slice(0, and)]] : [words];
}

/** A misspelt number word, mended if it is nearer to one number than to any other. */
function asNumberWord(word: string, lexicon: Lexicon): string {
  const [best, next] = NUMBER_WORDS.map((number) => ({
    number,
    cost: typoCost(word, number, lexicon) ?? Number.POSITIVE_INFINITY,
  })).sort((a, b) => a.cost - b.cost || 0);
  return best && next && best.cost < next.cost ? best.number : word;
}

function matches(answer: Words, typed: Words, same: Same, lexicon: Lexicon): boolean {
  // A space can be all that parts "a head" from "ahead".
  const swallowsArticle = ([first, second]: Words, [other = '']: Words): boolean =>
    first === 'a' && other === `a${second}` && lexicon.has(other);
  if (swallowsArticle(answer, typed) || swallowsArticle(typed, answer)) return false;
  if (runTogether(answer) === runTogether(typed)) return true;

  const deadEnds = new Set<string>();
  const linesUp = (i: number, j: number): boolean => {
    if (i === answer.length || j === typed.length) return i === answer.length && j === typed.length;
    if (Math.abs(i - j) > MOST_DRIFT || deadEnds.has(`${i} ${j}`)) return false;
    deadEnds.add(`${i} ${j}`);
    return (
      SPLITS.some(
        ([a, t]) =>
          i + a <= answer.length &&
          j + t <= typed.length &&
          same(answer.slice(i, i + a), typed.slice(j, j + t), i > 0) &&
          linesUp(i + a, j + t),
      ) ||
      (isSlight(answer, i) && linesUp(i + 1, j)) ||
      (isSlight(typed, j) && linesUp(i, j + 1))
    );
  };
  return linesUp(0, 0);
}

/** A word in the middle that changes nothing by its absence: "hole in (the) ground", "paper (and) scissors". */
function isSlight(words: Words, index: number): boolean {
  const word = words[index] ?? '';
  return index > 0 && index < words.length - 1 && (word === 'and' || isDeterminer(word));
}

function sameWords(answer: Words, typed: Words, afterName: boolean, lexicon: Lexicon): boolean {
  const [wanted, given] = [runTogether(answer), runTogether(typed)];
  if (wanted === given) return true;
  const numeral = (word: string): string => String(romanValue(word) ?? word.replace(/(?<=\d)th$/, ''));
  if (romanValue(wanted) !== null || romanValue(given) !== null) return afterName && numeral(wanted) === numeral(given);
  if (isNumber(wanted) || isNumber(given)) return false;

  if (answer.length + typed.length === 2) return sameWord(wanted, given, lexicon) || isTypo(given, wanted, lexicon);
  // A lone letter is no place for a slip, or "vitamin D" would pass for "vitamin C".
  if ([...answer, ...typed].some((word) => word.length === 1)) return false;
  if (sameWord(wanted, given, lexicon)) return true;
  return !typed.every((word) => lexicon.has(word)) && isOneSlip(typoCost(given, wanted, lexicon));
}
