import { text } from '../text/index.ts';
import { useRoom } from './context.ts';
import { InLanguage } from './InLanguage.tsx';
import { isOnlyANumber } from './ranks.ts';

/** A level of the room's game by number and name, alone or within a sentence. */
export function LevelName({ level, within = (words) => words }: { level: number; within?(words: string): string }) {
  const { ladder, lang } = useRoom().visit.view.pack;
  const name = ladder[level - 1];
  const sentence = (part: string) => within(text().room.level(level, part));
  return !name || isOnlyANumber(name) ? sentence('') : <InLanguage part={name} lang={lang} within={sentence} />;
}
