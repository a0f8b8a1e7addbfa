import type { GameModule } from '../../../shared/solitaire/engine/api.ts';
import { moduleText } from '../../text/index.ts';

type Listed = Pick<GameModule, 'name' | 'summary' | 'family'>;

/** Lower case, without accents or apostrophes. */
const wordsOf = (typed: string): string[] =>
  typed
    .replace(/['’‘ʼ`´]/g, '')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The games that match every word: first by how their name starts, then by any of it, then by summary or family. */
export function search<Game extends Listed>(games: readonly Game[], query: string): Game[] {
  const wanted = wordsOf(query);
  const closeness = ({ name, summary = '', family = '' }: Game): number => {
    const squashed = wordsOf(moduleText(name)).join('');
    const about = [summary, family].flatMap((words) => wordsOf(moduleText(words)));
    if (squashed.startsWith(wanted.join(''))) return 3;
    if (wanted.every((word) => squashed.includes(word))) return 2;
    return wanted.every((word) => squashed.includes(word) || about.some((own) => own.startsWith(word))) ? 1 : 0;
  };
  return games.filter(closeness).sort((a, b) => closeness(b) - closeness(a));
}
