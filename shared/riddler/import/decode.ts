import { Refused } from './problems.ts';

// Browsers and Node both have it, but shared/ is compiled with the types of neither.
declare const TextDecoder: new (label: string) => { decode(bytes?: Uint8Array, options?: { stream: true }): string };

export interface Decoded {
  text: string;
  /** The encoding's name, where nothing in the bytes proves it. */
  guess?: string;
}

function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = new TextDecoder(encoding);
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1, and loses curly quotes and the euro sign.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

export const startsWith = (bytes: Uint8Array, ...start: number[]) => start.every((byte, at) => bytes[at] === byte);

const SAMPLE = 200_000;
const tally = (text: string, pattern: RegExp) => text.slice(0, SAMPLE).match(pattern)?.length ?? 0;
const damage = (text: string) => tally(text, /\ufffd/g);

/** Without a byte order mark, UTF-16 shows in the zero halves of its separators and Latin letters. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, 0xff, 0xfe)) return 'utf-16le';
  if (startsWith(bytes, 0xfe, 0xff)) return 'utf-16be';
  const head = bytes.subarray(0, 4000);
  const zeros = (half: number) => head.filter((byte, at) => byte === 0 && at % 2 === half).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) <= 2 + head.length / 200) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Western text often is valid Shift-JIS too, but then it gives no kana, and only lone kanji inside Latin words. */
function looksJapanese(text: string): boolean {
  const kana = tally(text, /[ぁ-んァ-ン]/g);
  const kanjiWords = tally(text, /(?<![a-z\p{sc=Han}])\p{sc=Han}{2,}(?![a-z\p{sc=Han}])/giu);
  const strays = damage(text) + tally(text, /[\ue000-\uf8ff]|[ｦ-ﾟ]\p{sc=Han}|\p{sc=Han}[ｦ-ﾟ]/gu);
  return kana + kanjiWords > strays * 4;
}

function decodeAny(bytes: Uint8Array): Decoded {
  if (startsWith(bytes, 0xff, 0xfe, 0, 0) || startsWith(bytes, 0, 0, 0xfe, 0xff)) {
    throw new Refused({ code: 'unknownEncoding' });
  }
  const utf16 = utf16Order(bytes);
  if (utf16) return { text: decodeAs(utf16, bytes) };

  // A few bad bytes in UTF-8 cost only the rows that hold them.
  const utf8 = decodeAs('utf-8', bytes);
  const firstDamage = utf8.indexOf('\ufffd');
  if (firstDamage < 0 || startsWith(bytes, 0xef, 0xbb, 0xbf)) return { text: utf8 };
  const around = utf8.slice(Math.max(0, firstDamage - SAMPLE / 2));
  if (tally(around, /[\u0080-\ufffc]/g) >= damage(around)) return { text: utf8 };

  const japanese = decodeAs('shift_jis', bytes);
  if (looksJapanese(japanese.slice(Math.max(0, firstDamage - 100)))) return { text: japanese, guess: 'Shift-JIS' };
  return { text: decodeAs('windows-1252', bytes), guess: 'Windows-1252' };
}

export function decode(bytes: Uint8Array): Decoded {
  const decoded = decodeAny(bytes);
  const { text, guess } = decoded;
  const controls = tally(text, /[^\P{Cc}\t-\r\u0080-\u009f]/gu);
  if (text.startsWith('%PDF-') || controls > 4 + Math.min(text.length, SAMPLE) / 100) {
    throw new Refused({ code: 'notText' });
  }
  // Whole words of accented letters are some other alphabet, misread.
  const garbled = () => tally(text, /[\u0080-\u2122]{3,}/g) * 3 > tally(text, /[\u0080-\u2122]+/g) + 2;
  if (guess === 'Windows-1252' && garbled()) throw new Refused({ code: 'unknownEncoding' });
  return decoded;
}
