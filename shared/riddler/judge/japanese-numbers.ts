const DIGITS = '〇一二三四五六七八九';
const SCALES = [
  ['億', 1e8],
  ['万', 1e4],
  ['千', 1e3],
  ['百', 100],
  ['十', 10],
] as const;

function numberIn(numeral: string): number {
  for (const [sign, scale] of SCALES) {
    const at = numeral.indexOf(sign);
    if (at >= 0) return (at === 0 ? 1 : numberIn(numeral.slice(0, at))) * scale + numberIn(numeral.slice(at + 1));
  }
  return Number([...numeral].map((digit) => (/\d/.test(digit) ? digit : DIGITS.indexOf(digit))).join(''));
}

/** The text with its kanji numerals in digits: 二十三 and 二三 are both 23, and 3万 is 30000. */
const readKanjiNumbers = (text: string): string =>
  text
    .replaceAll('零', '〇')
    .replace(/\d{0,8}[〇一二三四五六七八九十百千万億][\d〇一二三四五六七八九十百千万億]{0,15}/g, (numeral) =>
      String(numberIn(numeral)),
    );

/** Units as they are said, and as their signs are read. */
const UNITS = new Map(
  Object.entries({
    パーセント: 'percent',
    度: 'degrees',
    円: 'yen',
    ミリメートル: 'mm',
    センチメートル: 'cm',
    センチ: 'cm',
    メートル: 'm',
    キロメートル: 'km',
    グラム: 'g',
    キログラム: 'kg',
    ミリリットル: 'ml',
    リットル: 'l',
  }),
);
const UNIT = new RegExp(`(?<=\\d)(?:${[...UNITS.keys()].join('|')})`, 'g');

/** One spelling for each number: 二分の一 is 1/2, and マイナス5センチ is -5cm. */
export const withFigures = (text: string): string =>
  readKanjiNumbers(text)
    .replace(/(?<!\d)(\d+)分の(\d+)/g, '$2/$1')
    .replace(/マイナス(?=\d)/g, '-')
    .replace(UNIT, (unit) => UNITS.get(unit) ?? unit);

/** The counter after a number in digits, which the question will have named. */
export const COUNTER = /(?<=^\d+)[人個本匹頭羽枚回年日歳色円度つ]$/;

const SAID = ['ぜろ れい', 'いち', 'に', 'さん', 'よん し', 'ご', 'ろく', 'なな しち', 'はち', 'きゅう く'].map(
  (ways) => ways.split(' '),
);
const COUNTED = 'ひとつ ふたつ みっつ よっつ いつつ むっつ ななつ やっつ ここのつ'.split(' ');

function said(number: number): string[] {
  const [tens, units] = [Math.floor(number / 10), number % 10];
  if (tens === 0) return SAID[units] ?? [];
  const head = `${tens > 1 ? SAID[tens]?.[0] : ''}じゅう`;
  return units === 0 ? [head] : said(units).map((tail) => head + tail);
}

/** How the numbers to a hundred, and the counts of things to nine, are said. */
export const SPOKEN_NUMBERS = new Map<string, string[]>([
  ...Array.from({ length: 100 }, (_, number): [string, string[]] => [String(number), said(number)]),
  ['100', ['ひゃく']],
  ...COUNTED.map((way, index): [string, string[]] => [`${index + 1}つ`, [way]]),
]);
