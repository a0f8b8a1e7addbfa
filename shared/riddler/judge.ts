import type { Riddle } from './pack.ts';

/** Decides whether typed text is one of a riddle's answers. */
export type Judge = (entry: { lang: string; answers: readonly string[]; typed: string }) => boolean;

/** Not in "a + b" or "A-Z", where the letter is no article. */
const LEADING_ARTICLE = /^(?:an?|the) (?=[\p{L}\p{N}])/u;
const QUOTES = /["“”‘’'«»「」]/g;

/** Spaces and punctuation, save those that are part of a number: 1.5 is not 15, nor -3 the same as 3. */
const SEPARATORS = /(?<=\d)([./:-])(?=\d)|^([.-])(?=\d)|[\s\p{P}]/gu;

/** The forms in which a text may match: whole, and without its article. */
function spellings(text: string, lang: string): string[] {
  const whole = text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
  const unquoted = whole.replace(QUOTES, '');
  const forms = /^en\b/i.test(lang) ? [unquoted, unquoted.replace(LEADING_ARTICLE, '')] : [unquoted];
  // An answer may be nothing but punctuation.
  return forms.map((form) => form.replace(SEPARATORS, '$1$2') || whole);
}

/** Forgives case, width, spacing, punctuation and a leading English article, and nothing else. */
export const plainJudge: Judge = ({ lang, answers, typed }) => {
  const given = spellings(typed, lang);
  return answers.some((answer) => spellings(answer, lang).some((form) => given.includes(form)));
};

/** A choice is matched exactly; anything typed goes to the judge. */
export function isRight(riddle: Riddle, lang: string, typed: string, judge: Judge): boolean {
  return riddle.choices ? riddle.answers.includes(typed) : judge({ lang, answers: riddle.answers, typed });
}
