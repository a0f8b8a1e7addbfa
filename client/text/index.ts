import { inLanguage, type Text } from '../../shared/text.ts';
import { en } from './en/index.ts';

/** Every language has the shape of the English catalogue, so a missing message is a compile error. */
export type Catalogue = typeof en;

/** All the words that the page shows. Call it while rendering, and do not keep what it returns. */
export const text = (): Catalogue => en;

/** Words that a game module or the engine brings with it, in the page's language. */
export const moduleText = (words: Text): string => inLanguage(words, 'en');
