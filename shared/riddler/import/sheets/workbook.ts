import { Refused } from '../problems.ts';
import type { ImportOptions, Reading } from '../reading.ts';
import { filledCount } from './grid.ts';
import { findHeader } from './header.ts';
import { readPairs } from './pairs.ts';
import { readTitled } from './titled.ts';
import { sheetsOf } from './xlsx.ts';

/** Reads every visible sheet that has a header or, if none has, the first with two columns. */
export function readWorkbook(bytes: Uint8Array, options: ImportOptions): Reading {
  const sheets = sheetsOf(bytes, options.locale).filter(({ rows }) => rows.length > 0);
  const visible = sheets.filter(({ isHidden }) => !isHidden);
  const read = visible.flatMap((sheet) => {
    const header = findHeader(sheet.rows);
    return header ? [{ sheet, ...readTitled(sheet.rows, header, false) }] : [];
  });
  const untitled = visible.find(({ rows }) => rows.some((row) => filledCount(row) > 1));
  if (read.length === 0 && untitled) read.push({ sheet: untitled, ...readPairs(untitled.rows, false, options.swap) });
  if (!read[0]) throw new Refused({ code: sheets.length === 0 ? 'empty' : 'unknownFormat' });

  const notes = read.flatMap((reading) => reading.notes);
  const used = new Set(read.map(({ sheet }) => sheet));
  const unused = sheets.filter((sheet) => !used.has(sheet)).map(({ name }) => name);
  if (unused.length > 0) notes.push({ code: 'unusedSheets', sheets: unused });
  const entries = read.flatMap(({ sheet, entries }) =>
    read.length > 1 ? entries.map((entry) => ({ ...entry, sheet: sheet.name })) : entries,
  );
  return { format: read[0].format, entries, notes };
}
