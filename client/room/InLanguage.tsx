import { around } from './around.ts';

interface InLanguageProps {
  part: string;
  /** Left out when the part is in the page's own language. */
  lang: string | undefined;
  within: (part: string) => string;
}

/** A sentence from the catalogue that quotes a pack, so that the quotation gets its own glyphs and voice. */
export function InLanguage({ part, lang, within }: InLanguageProps) {
  return around(<span lang={lang}>{part}</span>, within);
}
