// Moodle's GIFT: blank lines part the questions, and braces hold the answers.
import { type Entry, GAP, type Reading } from '../reading.ts';
import { htmlToText } from '../syntax/html.ts';
import { type Line, partsOf } from '../syntax/lines.ts';
import { readAnswers } from './gift-answers.ts';

const ESCAPED = '~=#{}:\\n';
/** Escapes are swapped for noncharacters while the syntax is read. Those never stand in real text. */
const FIRST_STAND_IN = 0xfdd0;
const hideEscapes = (text: string) =>
  text.replace(/\\([~=#{}:\\n])/g, (_, sign: string) => String.fromCharCode(FIRST_STAND_IN + ESCAPED.indexOf(sign)));
const showEscapes = (text: string) =>
  text.replace(/[\ufdd0-\ufdd7]/g, (it) => ESCAPED.charAt(it.charCodeAt(0) - FIRST_STAND_IN).replace('n', '\n'));

const MARKUP = /^\s*\[(html|markdown|plain|moodle)\]/i;

function* blocksOf(source: string): Generator<Line> {
  let block: Line | undefined;
  for (const { line, text } of partsOf(`${source}\n`)) {
    if (/^\s*(\/\/|\$CATEGORY:)/.test(text)) continue;
    if (text.trim() !== '') {
      block = { line: block?.line ?? line, text: block ? `${block.text}\n${text}` : text };
    } else if (block) {
      yield block;
      block = undefined;
    }
  }
}

/** A table may have braces in a cell or two. In GIFT they take up a good share of the lines. */
export function looksLikeGift(start: string): boolean {
  const text = [...blocksOf(hideEscapes(start))].map((block) => block.text).join('\n');
  const answers = /\{\s*(?:[=~#][^{}]*|(?:T|F|TRUE|FALSE)\s*(?:#[^{}]*)?)\}/gi;
  const spansCells = (braces: string) => /\S\t+[^\s=~#}]|\n *- /.test(braces);
  const lines = text.replace(answers, (braces) => (spansCells(braces) ? braces : '\0')).split('\n');
  const answered = lines.filter((line) => line.includes('\0') && !/\S\t.*\0|\0.*\t\S/.test(line.slice(0, 2000))).length;
  return answered > 0 && (answered * 4 >= lines.length || /^\s*(::.+::|\$CATEGORY:)/m.test(start));
}

function plain(written: string, inherited: string | undefined): string {
  const markup = (MARKUP.exec(written)?.[1] ?? inherited)?.toLowerCase();
  const text = showEscapes(written.replace(MARKUP, '').replace(/\s+/g, ' ')).trim();
  if (markup === 'html') return htmlToText(text).text;
  return markup === 'markdown' ? text.replace(/\*\*([^*]+)\*\*/g, '$1') : text;
}

function entryOf({ line, text: block }: Line): Entry {
  const source = hideEscapes(block).trim();
  const [title = '', name = ''] = /^::(.*?)::/s.exec(source) ?? [];
  const text = source.slice(title.length);
  const markup = MARKUP.exec(text)?.[1];

  const [before = '', opening, body = '', closing, after = '', more] = text.split(/([{}])/, 6);
  const skip = { line, text: plain(before, markup) };
  if (!opening) return { ...skip, reason: { code: 'noAnswer' } };
  if (opening !== '{' || closing !== '}' || more === '}') return { ...skip, reason: { code: 'malformed' } };
  if (more) return { ...skip, reason: { code: 'unsupported', kind: 'severalGaps' } };
  if (/<(img|audio|video)\b/i.test(before + after) && markup !== 'plain') {
    return { ...skip, reason: { code: 'needsMedia' } };
  }

  const [answerPart = '', feedback = ''] = body.split('####', 2);
  const read = readAnswers(answerPart.trim(), (words) => plain(words, markup));
  if ('code' in read) return { ...skip, reason: read };
  const question = plain(after.trim() ? before + GAP + after : before, markup) || plain(name, markup);
  return { line, question, ...read, explanation: plain(feedback, markup) };
}

function* entriesOf(text: string): Generator<Entry> {
  for (const block of blocksOf(text)) yield entryOf(block);
}

export const readGift = (text: string): Reading => ({ format: 'gift', entries: entriesOf(text) });
