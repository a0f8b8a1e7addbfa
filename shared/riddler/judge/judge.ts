import type { Riddle } from '../pack.ts';
import { englishGuess } from './english.ts';
import { isJapanese, sameInJapanese } from './japanese.ts';
import type { Lexicon } from './lexicon.ts';
import { sameInOtherLanguage } from './other-languages.ts';
import { answerVariants, typedVariants } from './variants.ts';
import { runTogether, wordsOf } from './words.ts';

/** Decides whether typed text is one of a riddle's answers. */
export type Judge = (entry: { lang: string; question?: string; answers: readonly string[]; typed: string }) => boolean;

const bare = (text: string): string => text.normalize('NFKC').replace(/\s|\ufe0f/gu, '');

/** Reads typed text once, and returns the test of an answer against it. */
function guessOf(typed: string, lang: string, lexicon: Lexicon): (answer: string) => boolean {
  // Japanese packs have English answers too.
  const fitsInEnglish = /^(en|ja)\b/i.test(lang) ? englishGuess(wordsOf(typed), lexicon) : undefined;
  return (answer) => {
    const wanted = wordsOf(answer);
    // An answer may be nothing but a sign or an emoji.
    if (runTogether(wanted) === '') return bare(answer) !== '' && bare(answer) === bare(typed);
    if (isJapanese(answer) || isJapanese(typed)) return sameInJapanese(answer, typed);
    return fitsInEnglish ? fitsInEnglish(wanted) : sameInOtherLanguage(answer, typed, lang);
  };
}

export const makeJudge =
  (lexicon: Lexicon): Judge =>
  ({ lang, question = '', answers, typed }) => {
    const wanted = answers.flatMap((answer) => answerVariants(answer, question));
    return typedVariants(typed).some((variant) => wanted.some(guessOf(variant, lang, lexicon)));
  };

/** A choice is matched exactly; anything typed goes to the judge. */
export function isRight(riddle: Riddle, lang: string, typed: string, judge: Judge): boolean {
  const { question, answers, choices } = riddle;
  return choices ? answers.includes(typed) : judge({ lang, question, answers, typed });
}
