import type { Language } from '../../shared/text.ts';

/** What a pack's language is called. A tag that is not well formed is shown as it is. */
export function languageName(tag: string, within: Language): string {
  try {
    return new Intl.DisplayNames(within, { type: 'language' }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}
