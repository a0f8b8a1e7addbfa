/** Words that a game module or the engine shows to players: English alone, or one string per language. */
export type Text = string | { readonly en: string; readonly ja?: string };

export type Language = 'en' | 'ja';

export const inLanguage = (text: Text, language: Language = 'en'): string =>
  typeof text === 'string' ? text : (text[language] ?? text.en);
