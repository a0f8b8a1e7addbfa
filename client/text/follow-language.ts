import { computed, effect, signal } from '@preact/signals';
import type { Language } from '../../shared/text.ts';
import { settings } from '../settings/settings.ts';
import { chooseLanguage } from './choose.ts';
import { en } from './en/index.ts';
import { type Catalogue, pageLanguage, speak } from './index.ts';
import { watchForOtherLetters } from './other-letters.ts';

const CATALOGUES: Record<Language, () => Promise<Catalogue>> = {
  en: async () => en,
  ja: async () => (await import('./ja/index.ts')).ja,
};
/** After this long the page starts in English, and changes when the catalogue comes. */
const PATIENCE_MS = 5000;

const browser = signal(navigator.languages);
const wanted = computed(() => chooseLanguage(settings.value.language, browser.value));

/** True while the language that is wanted could not be fetched. */
export const languageMissing = signal(false);

async function adopt(language: Language): Promise<void> {
  const catalogue = await CATALOGUES[language]().catch(() => null);
  if (language !== wanted.peek()) return;
  languageMissing.value = !catalogue;
  if (language === 'ja') watchForOtherLetters();
  if (catalogue) speak(language, catalogue);
}

/** Keeps the page in the player's language from now on. Await it before showing any words. It never rejects. */
export function followLanguage(): Promise<void> {
  addEventListener('languagechange', () => {
    browser.value = navigator.languages;
  });
  return new Promise<void>((ready) => {
    setTimeout(ready, PATIENCE_MS);
    wanted.subscribe((language) => void adopt(language).then(ready));
  }).then(() => {
    effect(() => {
      document.documentElement.lang = pageLanguage();
    });
  });
}
