// The typeface's Japanese comes in slices by how common a letter is, and one screen's words touch twenty of them.
// A cut holds just the letters that the parlour's own words use.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export interface Cut {
  file: string;
  letters: string[];
}

const require = createRequire(import.meta.url);
const WHOLE = require.resolve('@fontsource/kiwi-maru/files/kiwi-maru-japanese-500-normal.woff2');
const subset: (font: Buffer, letters: string, options: { targetFormat: 'sfnt' | 'woff2' }) => Promise<Buffer> =
  require('subset-font');

/** The parts of the catalogue that a player meets on the way to a deal. */
const FIRST_MET = ['common', 'title', 'entrance', 'menu', 'table', 'cards', 'counsel', 'daily'];
/** The lines of the games, and of the other parts, that the Menu shows. */
const IN_THE_MENU = /\b(name|summary|family): \{.*|^ {2}(heading|link|ownQuestions): .*/gm;

/** The language's own name, and the browser's words for a weekday and for how long ago a game was played. */
const FROM_ELSEWHERE = '本語日月火水木金土曜今一昨前先秒分時間週年';

/** All that the Latin faces lack. */
const lettersIn = (text: string): string[] => [...new Set(text.match(/[\u2190-\uffef]/g))].sort();

function lettersByCut(root: string) {
  const read = (file: string): string => readFileSync(join(root, file), 'utf8');
  const readAll = (folder: string): string =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .flatMap((name) => (/(?<!\.test)\.ts$/.test(name) ? read(join(folder, name)) : []))
      .join('\n');
  const words = ['client/text/ja', 'shared/solitaire/games', 'shared/solitaire/engine'].map(readAll).join('\n');
  const first = lettersIn(
    [FIRST_MET.map((part) => read(`client/text/ja/${part}.ts`)), words.match(IN_THE_MENU), FROM_ELSEWHERE].join(),
  );
  return {
    sign: lettersIn(read('client/text/en/title.ts')),
    // It needs only a small file that nothing else loads.
    tripwire: ['〓'],
    first,
    rest: lettersIn(words).filter((letter) => !first.includes(letter)),
  };
}

/** Makes each cut's file, unless an earlier build has. */
export async function cutFont(root: string): Promise<Record<string, Cut>> {
  const whole = readFileSync(WHOLE);
  const wanted = lettersByCut(root);
  const cuts: Record<string, Cut> = {};
  // Unpacking the whole typeface is the slow part, so it is done once.
  let used: Buffer | undefined;
  for (const [name, letters] of Object.entries(wanted)) {
    const hash = createHash('sha256').update(whole).update(letters.join('')).digest('hex').slice(0, 16);
    const file = join(root, 'node_modules/.cache/fonts', hash, `kiwi-maru-${name}.woff2`);
    cuts[name] = { file, letters };
    if (existsSync(file)) continue;
    used ??= await subset(whole, Object.values(wanted).flat().join(''), { targetFormat: 'sfnt' });
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, await subset(used, letters.join(''), { targetFormat: 'woff2' }));
  }
  return cuts;
}
