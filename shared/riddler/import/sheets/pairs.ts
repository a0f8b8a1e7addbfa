// A sheet with no header: question, then answer. Quizlet's exports and pasted cells look like this.
import type { Entry } from '../reading.ts';
import { isFilled, type Row } from '../syntax/delimited.ts';
import { alternatives, filledColumns, filledCount, rowFault, unusedColumns, usualWidth } from './grid.ts';
import { refuseHalfHeader } from './header.ts';
import type { SheetReading } from './titled.ts';

/** Whether the column counts 1, 2, 3… down the rows. */
const isNumbering = (rows: Row[], column: number) =>
  rows.every((row, at) => Number(row.cells[column]) === Number(rows[0]?.cells[column]) + at);

const SIDE = /^(word|meaning|translation|english|french|german|spanish|italian|latin|japanese|chinese)$/i;

/** The head of a vocabulary list, such as "English, French". It does not say which side to ask. */
const namesTheSides = (row: Row | undefined) =>
  row !== undefined && filledCount(row) > 1 && row.cells.filter(isFilled).every((cell) => SIDE.test(cell.trim()));

/** Capitalised words alone, as in "Country, Capital". A card can look the same, so the host is asked to check. */
const looksLikeTitles = ({ cells }: Row) =>
  cells.filter(isFilled).every((cell) => /^\p{Lu}\p{L}+( \p{L}+){0,2}$/u.test(cell.trim()));

const hasMarkup = ({ cells }: Row) => cells.some((cell) => /<br ?\/?>|<\/(b|i|u|div|span)>|&nbsp;/.test(cell));

export function readPairs(all: Row[], canShift: boolean, swap = false): SheetReading {
  refuseHalfHeader(all);
  const rows = namesTheSides(all[0]) ? all.slice(1) : all;
  const width = canShift ? usualWidth(rows).width : undefined;
  const whole = rows.filter((row) => filledCount(row) > 1 && !rowFault(row, [], width));
  const columns = filledColumns(whole);
  const isNumbered =
    whole.length > 1 && whole.every((row) => filledCount(row) > 2) && isNumbering(whole, columns[0] ?? 0);
  const [left = 0, right = 1] = columns.slice(isNumbered ? 1 : 0);
  const [asked, answer] = swap ? [right, left] : [left, right];

  const entries = rows.map((row): Entry => {
    const { line, cells } = row;
    const reason = rowFault(row, [left, right], width);
    if (reason) return { line, text: cells.find(isFilled) ?? '', reason };
    return { line, question: cells[asked] ?? '', answers: alternatives(cells[answer] ?? '') };
  });
  const notes = unusedColumns(whole, [left, right]);
  const [first] = whole;
  if (first && first === all[0] && whole.length > 1 && looksLikeTitles(first))
    notes.push({ code: 'maybeHeader', line: first.line });
  const marked = whole.filter(hasMarkup).map(({ line }) => line);
  if (marked.length > 0) notes.push({ code: 'markupKept', lines: marked });
  return { format: 'pairs', entries, notes };
}
