// What holds for any rows of cells, whatever their columns mean.
import { IMPORT_LIMITS, keepWithin } from '../limits.ts';
import type { Note, Reason } from '../problems.ts';
import { isFilled, type Row } from '../syntax/delimited.ts';

export function limited(rows: Iterable<Row>): Row[] {
  const kept: Row[] = [];
  for (const row of rows) {
    keepWithin('rows', kept.length + 1);
    keepWithin('columns', row.cells.findLastIndex(isFilled) + 1);
    kept.push({ ...row, cells: row.cells.slice(0, IMPORT_LIMITS.columns) });
  }
  return kept;
}

const columnLetters = (column: number): string =>
  (column >= 26 ? columnLetters(Math.floor(column / 26) - 1) : '') + String.fromCharCode(65 + (column % 26));

export const filledCount = (row: Row): number => row.cells.filter(isFilled).length;

export function filledColumns(rows: Row[]): number[] {
  const columns = new Set<number>();
  for (const { cells } of rows) {
    for (const [column, cell] of cells.entries()) if (isFilled(cell)) columns.add(column);
  }
  return [...columns].sort((a, b) => a - b);
}

/** The commonest number of cells in a row that has several, and how many rows have it. */
export function usualWidth(rows: Row[]): { width: number; rows: number } {
  const counts = new Map<number, number>();
  for (const { cells } of rows) if (cells.length > 1) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  const [[width, count] = [0, 0]] = [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  return { width, rows: count };
}

export function unusedColumns(rows: Row[], used: number[], header?: Row): Note[] {
  const columns = filledColumns(rows)
    .filter((column) => !used.includes(column))
    .map((column) => header?.cells[column]?.trim().slice(0, 60) || columnLetters(column));
  return columns.length > 0 ? [{ code: 'unusedColumns', columns }] : [];
}

/** Why the cells in these columns cannot be trusted. `width` is given where a stray separator can shift cells. */
export function rowFault(row: Row, used: number[], width?: number): Reason | undefined {
  if (row.unclosedQuote) return { code: 'unclosedQuote' };
  const error = row.errors?.find((column) => used.includes(column));
  if (error !== undefined) return { code: 'cellError', column: columnLetters(error) };
  if (width === undefined) return undefined;
  // A sentence cut at its comma leaves a cell that starts with a space, even if it pushed only blanks off the end.
  const wasCut = row.cells.length > width && row.cells.some((cell) => /^ \S/.test(cell));
  return wasCut || row.cells.slice(width).some(isFilled) ? { code: 'extraCells' } : undefined;
}

/** A cell's alternatives are parted by `|`. A bar is kept as `\|`, or when bars enclose the cell, as in `|x|`. */
export const alternatives = (cell: string): string[] =>
  /^\|(.*\|)?$/s.test(cell.trim()) ? [cell] : cell.split(/(?<!\\)[|｜]/, 1000).map((it) => it.replaceAll('\\|', '|'));
