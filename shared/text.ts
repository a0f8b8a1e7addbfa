/** Words that a game module or the engine shows to players: English alone, or one string per language. */
export type Text = string | { readonly en: string; readonly ja?: string };

export type Language = 'en' | 'ja';

/** Words in every language, as all of the parlour's own are. */
export type Translated = Readonly<Record<Language, string>>;

export const inLanguage = (text: Text, language: Language = 'en'): string =>
  typeof text === 'string' ? text : (text[language] ?? text.en);

/** For a sentence that quotes other words, which may be English alone. */
export const inEachLanguage = (text: Text): Translated => ({ en: inLanguage(text), ja: inLanguage(text, 'ja') });

/** An error that a person will read. Its `message` is the English. */
export class TextError extends Error {
  constructor(readonly text: Text) {
    super(inLanguage(text));
  }
}
