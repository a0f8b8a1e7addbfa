export const NAME_LENGTH = { min: 1, max: 24 };

/** Control and format characters, which could hide or reorder text. Emoji sequences need the zero-width joiner. */
const UNPRINTABLE = /(?!\u200d)[\p{Cc}\p{Cf}\p{Cs}]/u;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Two names with the same key look alike: they differ only in case, width, spacing or invisible marks. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').replace(INVISIBLE, '').replace(/\s+/g, ' ').trim().toLowerCase();
}

/** An account's or player's name as it will be shown, or null if it is blank, too long or unprintable. */
export function tidyName(typed: string): string | null {
  const name = typed.normalize('NFC').replace(/\s+/g, ' ').trim();
  const fits = nameKey(name).length >= NAME_LENGTH.min && [...name].length <= NAME_LENGTH.max;
  return fits && !UNPRINTABLE.test(name) ? name : null;
}
