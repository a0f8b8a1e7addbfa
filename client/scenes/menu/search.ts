import type { GameModule } from '../../../shared/solitaire/engine/api.ts';
import { inEachLanguage, type Text } from '../../../shared/text.ts';

type Listed = Pick<GameModule, 'name' | 'summary' | 'family'>;

/** Lower case, without accents or apostrophes, and with katakana as hiragana. */
const wordsOf = (typed: string): string[] =>
  typed
    .replace(/['’‘ʼ`´]/g, '')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

const wordsByLanguage = (text: Text): string[][] => Object.values(inEachLanguage(text)).map(wordsOf);

/** Japanese has no spaces to say where a word starts. */
const hasWord = (own: string, word: string): boolean =>
  /^[a-z]/.test(word) ? own.startsWith(word) : own.includes(word);

/**
 * The games that match every word, in either language: first by how their name starts, then by any of it, then by
 * summary or family.
 */
export function search<Game extends Listed>(games: readonly Game[], query: string): Game[] {
  const wanted = wordsOf(query);
  const closeness = ({ name, summary = '', family = '' }: Game): number => {
    const names = wordsByLanguage(name).map((words) => words.join(''));
    const about = [summary, family].flatMap(wordsByLanguage).flat();
    const inName = (word: string): boolean => names.some((own) => own.includes(word));
    if (names.some((own) => own.startsWith(wanted.join('')))) return 3;
    if (wanted.every(inName)) return 2;
    return wanted.every((word) => inName(word) || about.some((own) => hasWord(own, word))) ? 1 : 0;
  };
  return games.filter(closeness).sort((a, b) => closeness(b) - closeness(a));
}
