// Cuts text into words, leaving behind case, width, accents and punctuation.

/** Stands for a comma, slash or the like. It keeps "a, b" from reading as an article and its noun. */
export const PAUSE = ',';

export type Words = readonly string[];

const LIGATURES: Record<string, string> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
};
/** Signs that tell answers apart, as C from C++, and the words that they are read as. */
const SIGNS = new Map(
  Object.entries({
    '&': 'and',
    '+': 'plus',
    '%': 'percent',
    '°': 'degrees',
    '=': 'equals',
    '#': 'sharp',
    '♯': 'sharp',
    '♭': 'flat',
    '×': 'x',
    '÷': 'over',
    '√': 'root',
    π: 'pi',
    '<': 'less than',
    '>': 'greater than',
    $: 'dollars',
    '£': 'pounds',
    '€': 'euros',
    '¥': 'yen',
  }),
);

/** A number keeps its sign and what lies between its digits: 1.5 is not 15, nor -3 the same as 3. */
const NUMBER = String.raw`(?:(?<![\p{L}\p{N}-])-)?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+|(?<![\p{L}\p{N}.])(?=\.\d))(?:(?:[./:]|\^-?)\d+)*(?:(?:st|nd|rd|th)(?!\p{L}))?`;
const PIECE = new RegExp(
  String.raw`${NUMBER}|\p{L}[\p{L}\p{M}]*|\p{N}|[&+%°=♯♭×÷√$£€¥]|[<>](?==? ?-?\d)|(?<=\p{L})#|[,;/|]`,
  'gu',
);

/** Marks are dropped only from Latin and Greek letters: elsewhere they make another letter. */
export function plainLetters(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<=[\p{Script=Latin}\p{Script=Greek}])\p{M}+/gu, '')
    .replace(/[ßæœøłđðþı]/g, (letter) => LIGATURES[letter] ?? letter)
    .replace(/['‘’ʼ`\p{Default_Ignorable_Code_Point}]/gu, '')
    .normalize('NFC');
}

/** Spells out what plain letters would lose: 10² is not 102, nor 1½ the same as 11/2. */
const keepingNotation = (text: string): string =>
  text
    .normalize()
    .replaceAll('´', '')
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .replace(/(?<=\d)(?=[⁻⁰¹²³⁴-⁹])/g, '^')
    .replaceAll('≤', '<=')
    .replaceAll('≥', '>=')
    .replaceAll('≠', ' not =');

/** A currency's sign is written before its sum, and said after it. */
const PRICE = /([$£€¥]) ?(\d(?:[\d,.]*\d)?(?: (?:thousand|[mb]illion|trillion))?)/g;

export function wordsOf(text: string): Words {
  const plain = plainLetters(keepingNotation(text))
    .replace(/[−–]/g, '-')
    .replace(/(?<=\d) ?[/⁄] ?(?=\d)/g, '/')
    .replace(/(?<=\d) ?\* ?(?=\d)/g, '×')
    .replace(/(?<=(?<!\p{L})[a-z]) ?\/ ?(?=\d)/gu, '÷')
    .replace(PRICE, '$2$1');
  return (plain.match(PIECE) ?? []).filter(Boolean).flatMap((piece) => {
    if (/^[,;/|]$/.test(piece)) return PAUSE;
    return SIGNS.get(piece)?.split(' ') ?? piece.replaceAll(',', '');
  });
}

export const isNumber = (word: string): boolean => /\d/.test(word);

export const withoutPauses = (words: Words): Words => words.filter((word) => word !== PAUSE);

/** The words with no spaces, save between two numbers. */
export const runTogether = (words: Words): string =>
  withoutPauses(words)
    .join(' ')
    .replace(/(?<!\d) | (?![\d.-])/g, '');
