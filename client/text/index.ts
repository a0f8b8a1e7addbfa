import { signal } from '@preact/signals';
import { inLanguage, type Language, type Text } from '../../shared/text.ts';
import { en } from './en/index.ts';

/** Every language has the shape of the English catalogue, so a missing message is a compile error. */
export type Catalogue = typeof en;

const spoken = signal<{ language: Language; catalogue: Catalogue }>({ language: 'en', catalogue: en });

/** All the words that the page shows. Reactive: call it while rendering, and do not keep what it returns. */
export const text = (): Catalogue => spoken.value.catalogue;

/** The language that the page is in now. Reactive. */
export const pageLanguage = (): Language => spoken.value.language;

/** Words that a game module or the engine brings with it, in the page's language. */
export const moduleText = (words: Text): string => inLanguage(words, pageLanguage());

export function speak(language: Language, catalogue: Catalogue): void {
  if (language !== spoken.peek().language) spoken.value = { language, catalogue };
}
