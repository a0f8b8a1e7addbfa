export type Colour = 'red' | 'green' | 'yellow' | 'dim' | 'bold';
export type Ink = (text: string, colour?: Colour) => string;

const CODES: Record<Colour, number> = { red: 31, green: 32, yellow: 33, dim: 2, bold: 1 };

/** A game's words with nothing left that a terminal would obey: no escape code, line break or change of direction. */
export const harmless = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, ' ');

/** All that is printed about a game goes through this, so the only escape codes sent are its own. */
export function inkFor(stream: { readonly isTTY?: boolean }, env: NodeJS.ProcessEnv = process.env): Ink {
  const coloured = stream.isTTY && !env.NO_COLOR && env.TERM !== 'dumb';
  return (text, colour) => (coloured && colour ? `\x1b[${CODES[colour]}m${harmless(text)}\x1b[0m` : harmless(text));
}

export const WIDTH = 80;

/** Breaks a paragraph between words. */
export function wrap(text: string, width = WIDTH): string[] {
  return harmless(text).match(new RegExp(`\\S(?:.{0,${width - 2}}\\S)?(?=\\s|$)|\\S+`, 'gu')) ?? [];
}
