// Works out what parts the cells of a sheet that was saved or pasted as text.
import { Refused } from '../problems.ts';
import type { ImportOptions, Reading } from '../reading.ts';
import { isFilled, type Row, splitRows } from '../syntax/delimited.ts';
import { partsOf } from '../syntax/lines.ts';
import { filledCount, limited, usualWidth } from './grid.ts';
import { findHeader } from './header.ts';
import { readPairs } from './pairs.ts';
import { readTitled } from './titled.ts';

const SEPARATORS = ['\t', ';', ',', ' - ', ' – ', '::', ' = ', '、', '，', '|'];

const sampleOf = (text: string, separator: string) => [...splitRows(text.slice(0, 30_000), separator)].slice(0, 200);

/** Nobody types a tab inside a cell. */
const canShift = (separator: string) => separator !== '\t';

/** Excel takes a first line such as `sep=;` to name the separator. */
function withSeparator(source: string, options: ImportOptions) {
  const [declaration = '', declared] = /^"?sep=(.)"?.*/i.exec(source) ?? [];
  return { text: source.slice(declaration.length), given: options.separator || declared };
}

export function readTitledText(source: string, options: ImportOptions): Reading | undefined {
  if (options.cardSeparator) return undefined;
  const { text, given } = withSeparator(source, options);
  // A wrong separator can find a header too, by cutting at a remark in one title. The right one finds more columns.
  const [best] = (given ? [given] : SEPARATORS)
    .flatMap((separator) => {
      const header = findHeader(sampleOf(text, separator));
      return header ? [{ separator, columns: filledCount(header.row) }] : [];
    })
    .sort((a, b) => b.columns - a.columns);
  if (!best) return undefined;
  const rows = limited(splitRows(text, best.separator));
  const header = findHeader(rows);
  return header && readTitled(rows, header, canShift(best.separator));
}

/** Cuts that look like punctuation: before a space, or inside a number. */
const cutsInProse = (rows: Row[]) =>
  rows.filter(({ cells }) =>
    cells.some((cell, at) => at > 0 && (/^ /.test(cell) || (/^\d/.test(cell) && /\d$/.test(cells[at - 1] ?? '')))),
  ).length;

function guessSeparator(text: string): string {
  const [best, next] = SEPARATORS.map((separator) => {
    const rows = sampleOf(text, separator);
    const parted = rows.filter((row) => row.cells.length > 1);
    const whole = parted.filter((row) => !row.unclosedQuote);
    const score = separator === '\t' ? Number.MAX_VALUE : usualWidth(whole).rows - cutsInProse(whole) / 2;
    return { separator, score, fits: parted.length > 0 && parted.length * 2 >= rows.length };
  })
    .filter(({ fits }) => fits)
    .filter(({ separator }, at) => at === 0 || !'|、，'.includes(separator))
    .sort((a, b) => b.score - a.score);
  if (!best) throw new Refused({ code: 'unknownFormat' });
  if (best.separator === ';' && next?.separator === ',' && best.score === next.score) {
    throw new Refused({ code: 'ambiguousSeparator' });
  }
  return best.separator;
}

/** Quizlet quotes nothing, so a card is cut at its first separator. */
function* cardsOf(text: string, separator: string, cardSeparator: string): Generator<Row> {
  for (const card of partsOf(text, cardSeparator)) {
    const [term = '', ...rest] = card.text.split(separator);
    if (isFilled(card.text)) yield { line: card.line, cells: [term, rest.join(separator)] };
  }
}

/** Quizlet's semicolon between cards puts them all on one line. */
function guessCardSeparator(text: string): string | undefined {
  const cards = text.trim().split(';', 200).filter(isFilled);
  const haveSides = cards.filter((card) => /[\t,]| - /.test(card)).length;
  const isOneRow = text.split('\t').length === 2;
  return !text.trim().includes('\n') && !isOneRow && haveSides > Math.max(1, cards.length / 2) ? ';' : undefined;
}

export function readUntitledText(source: string, options: ImportOptions): Reading {
  const { text, given } = withSeparator(source, options);
  const between = options.cardSeparator || (given === ';' ? undefined : guessCardSeparator(text));
  if (between) {
    const cardsAsLines = text
      .slice(0, 30_000)
      .split(between)
      .map((card) => card.replaceAll('\n', ' '));
    const separator = given ?? guessSeparator(cardsAsLines.join('\n'));
    return readPairs(limited(cardsOf(text, separator, between)), false, options.swap);
  }
  const separator = given ?? guessSeparator(text);
  return readPairs(limited(splitRows(text, separator)), canShift(separator), options.swap);
}
