import type { GameModule } from '../../../shared/solitaire/engine/api.ts';
import { inLanguage } from '../../../shared/text.ts';
import { moduleText } from '../../text/index.ts';

type Listed = Pick<GameModule, 'name' | 'summary' | 'family'>;

const KANA_APART = 'ア'.charCodeAt(0) - 'あ'.charCodeAt(0);
const JAPANESE = /[\p{sc=Katakana}\p{sc=Han}]/u;

/** Lower case or katakana, without accents or apostrophes. */
const wordsOf = (typed: string): string[] =>
  typed
    .replace(/['’‘ʼ`´]/g, '')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KANA_APART))
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Japanese has no spaces, so a word of it may start anywhere. */
const holds = (own: string, word: string): boolean => (JAPANESE.test(word) ? own.includes(word) : own.startsWith(word));

/** The games that match every word: first by how their name starts, then by any of it, then by summary or family. */
export function search<Game extends Listed>(games: readonly Game[], query: string): Game[] {
  const wanted = wordsOf(query);
  const closeness = ({ name, summary = '', family = '' }: Game): number => {
    // A game can be found by its English name in any language.
    const names = [moduleText(name), inLanguage(name)].map((each) => wordsOf(each).join(''));
    const inName = (word: string): boolean => names.some((squashed) => squashed.includes(word));
    const about = [summary, family].flatMap((words) => wordsOf(moduleText(words)));
    if (names.some((squashed) => squashed.startsWith(wanted.join('')))) return 3;
    if (wanted.every(inName)) return 2;
    return wanted.every((word) => inName(word) || about.some((own) => holds(own, word))) ? 1 : 0;
  };
  return games.filter(closeness).sort((a, b) => closeness(b) - closeness(a));
}
