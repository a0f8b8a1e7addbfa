import { ranksIn } from '../../../shared/riddler/import/levels.ts';
import { text } from '../../text/index.ts';

/** A level's name is also a rank to be won, so a new one is named for a cat while those last. */
export const newLevelName = (index: number, lang: string): string =>
  ranksIn(lang)[index] ?? text().editor.newLevel(index + 1);
