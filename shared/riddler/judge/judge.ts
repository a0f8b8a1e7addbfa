import type { Riddle } from '../pack.ts';
import { englishGuess } from './english.ts';
import { isJapanese, sameInJapanese } from './japanese.ts';
import type { Lexicon } from './lexicon.ts';
import { runTogether, type Words, wordsOf } from './words.ts';

/** Decides whether typed text is one of a riddle's answers. */
export type Judge = (entry: { lang: string; answers: readonly string[]; typed: string }) => boolean;

const ASIDE = /\s*\([^()]*\)/g;
const bare = (text: string): string => text.normalize('NFKC').replace(/\s|\ufe0f/gu, '');

/** What an answer has in brackets may be left out. */
const formsOf = (answer: string): string[] => [...new Set([answer, answer.normalize('NFKC').replace(ASIDE, '')])];

export const makeJudge =
  (lexicon: Lexicon): Judge =>
  ({ lang, answers, typed }) => {
    const given = wordsOf(typed);
    // With no word list for a language, a typo cannot be told from another word.
    const fits = /^(en|ja)\b/i.test(lang)
      ? englishGuess(given, lexicon)
      : (words: Words) => runTogether(words) === runTogether(given);
    return answers.flatMap(formsOf).some((answer) => {
      const wanted = wordsOf(answer);
      // An answer may be nothing but a sign or an emoji.
      if (runTogether(wanted) === '') return bare(answer) !== '' && bare(answer) === bare(typed);
      return isJapanese(answer) || isJapanese(typed) ? sameInJapanese(answer, typed) : fits(wanted);
    });
  };

/** A choice is matched exactly; anything typed goes to the judge. */
export function isRight(riddle: Riddle, lang: string, typed: string, judge: Judge): boolean {
  return riddle.choices ? riddle.answers.includes(typed) : judge({ lang, answers: riddle.answers, typed });
}
