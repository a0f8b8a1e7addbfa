import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, relative } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { type Cut, cutFont } from './font-cuts.ts';

/** A comment that names a font family, and what it is to have: the `slices`, a cut, or a `tripwire`. */
const MARK = /\/\* faces: ("[^"]+") from (\w+) \*\//g;

const face = (family: string, file: string, range: string): string =>
  `@font-face { font-family: ${family}; font-weight: 500; font-display: swap; src: url("${file}") format("woff2"); unicode-range: ${range}; }`;

const codePoint = (letter: string): string => `U+${letter.charCodeAt(0).toString(16)}`;

/** The package's own sheet would bring WOFF 1 as well. */
function slices(family: string): string {
  const listing = createRequire(import.meta.url).resolve('@fontsource/kiwi-maru/unicode.json');
  const ranges: Record<string, string> = JSON.parse(readFileSync(listing, 'utf8'));
  return Object.entries(ranges)
    .filter(([name]) => name.startsWith('['))
    .map(([name, range]) =>
      face(family, `@fontsource/kiwi-maru/files/kiwi-maru-${name.slice(1, -1)}-500-normal.woff2`, range),
    )
    .join('\n');
}

/** The range of Japanese letters that are in none of these cuts. */
function beyond(cuts: Cut[]): string {
  const [from, to] = [0x3000, 0x9fff];
  const taken = cuts.flatMap(({ letters }) => letters.map((letter) => letter.charCodeAt(0)));
  const edges = [from - 1, ...taken.filter((code) => code >= from && code <= to).sort((a, b) => a - b), to + 1];
  const gaps = edges.flatMap((code, index) => {
    const next = edges[index + 1] ?? code;
    return next - code > 1 ? `U+${(code + 1).toString(16)}-${(next - 1).toString(16)}` : [];
  });
  return gaps.join();
}

/** Writes the typeface's Japanese faces into the style sheets that ask for them. */
export function japaneseFont(root: string): Plugin {
  let cutting: ReturnType<typeof cutFont> | undefined;
  return {
    name: 'japanese-font',
    enforce: 'pre',
    transform: {
      filter: { id: /\.css$/, code: '/* faces: ' },
      async handler(css, id) {
        cutting ??= cutFont(root);
        const cuts = await cutting;
        return css.replace(MARK, (_, family: string, source: string) => {
          if (source === 'slices') return slices(family);
          const cut = cuts[source] ?? this.error(`There is no cut named ${source}.`);
          const range = source === 'tripwire' ? beyond(Object.values(cuts)) : cut.letters.map(codePoint).join();
          return face(family, normalizePath(relative(dirname(id), cut.file)), range);
        });
      },
    },
  };
}
