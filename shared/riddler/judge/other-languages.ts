// With no word list for a language, a typo cannot be told from another word. Only its articles are forgiven.
import { runTogether, type Words, wordsOf } from './words.ts';

const ARTICLES = new Map([
  ['de', /^\s*(?:der|die|das|eine?)\s+/i],
  ['es', /^\s*(?:el|las?|los|una?)\s+/i],
  ['fr', /^\s*(?:(?:les?|la|une?|des)\s+|l['’])/i],
]);

/** Either side may leave its article out, but not change it: "le livre" is not "la livre". */
export function sameInOtherLanguage(answer: string, typed: string, lang: string): boolean {
  const article = ARTICLES.get(lang.slice(0, 2).toLowerCase());
  const noun = (text: string): Words => wordsOf(article ? text.replace(article, '') : text);
  const [wanted, given] = [runTogether(wordsOf(answer)), runTogether(wordsOf(typed))];
  return (
    wanted === given || (given !== '' && runTogether(noun(answer)) === given) || wanted === runTogether(noun(typed))
  );
}
