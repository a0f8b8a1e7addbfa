import type { Draft } from './reading.ts';

const COMMON_WORDS = Object.entries({
  en: 'the what which who how is are was of and has have you in',
  de: 'der die das ist was wie wer welche welcher welches und ein eine hat nicht von in',
  fr: 'le la les est quel quelle qui que des du et une dans combien de',
  es: 'el la los las es qué cuál quién cómo cuántos que del una por de',
}).map(([lang, words]) => ({ lang, words: new Set(words.split(' ')) }));

/** Goes by the script, then by the questions' commonest words. English unless there is a clear sign. */
export function detectLanguage(drafts: Draft[]): string {
  const texts = drafts.map(({ question, answers }) => `${question} ${answers.join(' ')}`);
  const mostlyIn = (script: RegExp) => texts.filter((text) => script.test(text)).length * 2 >= texts.length;
  if (mostlyIn(/\p{sc=Hangul}/u)) return 'ko';
  if (mostlyIn(/[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]/u)) {
    const hasKana = texts.some((text) => /[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text));
    return !hasKana && texts.some((text) => /[么麼吗嗎哪这這]/.test(text)) ? 'zh' : 'ja';
  }

  const asked = drafts.slice(0, 500).flatMap(({ question }) => question.toLowerCase().match(/\p{L}+/gu) ?? []);
  const votes = COMMON_WORDS.map(({ lang, words }) => ({ lang, count: asked.filter((it) => words.has(it)).length }));
  const [first, second] = votes.sort((a, b) => b.count - a.count);
  const isClear = first && second && first.count > second.count && first.count > Math.min(drafts.length, 500);
  return isClear ? first.lang : 'en';
}
