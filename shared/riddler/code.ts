export const CODE_LENGTH = 5;

/** No vowels, so a code spells no word, and no letter that passes for a digit or for I. */
const LETTERS = 'BCDFGHJKMNPQRSTVWXZ';

/** What still reads as rude or hateful without its vowels. */
const RUDE =
  /F[CKQ]|FG|[CK]NT|SHT|[CD][CK]K|DK|NG[GR]|KKK|XXX|SX|WTF|STF|TWT|TTS|PNS|PRN|PSS|BTC|WNK|NZ|RTD|SPC|JZ|VGN/;

const WELL_FORMED = new RegExp(`^[A-Z]{${CODE_LENGTH}}$`);

/** A typed room code as the server knows it, or null if it cannot be one. Case, width, spaces and hyphens are forgiven. */
export function tidyCode(typed: string): string | null {
  const code = typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
  return WELL_FORMED.test(code) ? code : null;
}

/** A fresh code. `random` gives numbers in [0, 1). */
export function drawCode(random: () => number): string {
  for (;;) {
    const code = Array.from({ length: CODE_LENGTH }, () => LETTERS[Math.floor(random() * LETTERS.length)]).join('');
    if (!RUDE.test(code)) return code;
  }
}
