import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const MARK = '/* Kiwi Maru’s Japanese slices */';

/** Writes a face for each slice of the typeface into `font.css`. The package's own sheet would bring WOFF 1 as well. */
export function japaneseFont(): Plugin {
  const faces = (): string => {
    const listing = createRequire(import.meta.url).resolve('@fontsource/kiwi-maru/unicode.json');
    const ranges: Record<string, string> = JSON.parse(readFileSync(listing, 'utf8'));
    return Object.entries(ranges)
      .filter(([name]) => name.startsWith('['))
      .map(([name, range]) => {
        const file = `@fontsource/kiwi-maru/files/kiwi-maru-${name.slice(1, -1)}-500-normal.woff2`;
        return `@font-face { font-family: "Kiwi Maru Japanese"; font-weight: 500; font-display: swap; src: url("${file}") format("woff2"); unicode-range: ${range}; }`;
      })
      .join('\n');
  };
  return {
    name: 'japanese-font',
    enforce: 'pre',
    transform: { filter: { id: /\/text\/ja\/font\.css$/ }, handler: (css) => css.replace(MARK, faces) },
  };
}
