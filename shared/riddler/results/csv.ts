// CSV that a spreadsheet opens as it was written, whatever the players typed.

/** Only a number is written as one. Null is an empty cell. */
export type Cell = string | number | null;

/** Without it Excel reads the file in the machine's legacy encoding. */
const BYTE_ORDER_MARK = '\uFEFF';

/**
 * Where a formula could begin. Besides the cell's start, that is after a semicolon, tab or line break: a spreadsheet
 * set to another separator ignores our quotes and splits there. An apostrophe is guarded too, so none is ambiguous.
 */
const FORMULA = /(?<=^|[;\t\r\n])(?=[\s\p{Cc}\p{Cf}"]*[=+\-@＝＋－＠﹦﹢﹣﹫−]|')|^(?=[\t\r])/gu;

/** What a spreadsheet would turn into a date or a time, or into a number that reads differently: 3/4, 007, 1e3. */
const CONVERTED = /^(?=(?:\d+(?:[/:-]\d+)+|0\d+|\d+e\d+|\d{12,})$)/i;

function field(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const guarded = cell.replace(FORMULA, "'").replace(CONVERTED, "'");
  return `"${guarded.replaceAll('"', '""')}"`;
}

const line = (row: readonly Cell[]): string => `${row.map(field).join(',')}\r\n`;

/** The start of a file. */
export const csvHead = (headings: readonly Cell[]): string => BYTE_ORDER_MARK + line(headings);

export const csvRows = (rows: readonly (readonly Cell[])[]): string => rows.map(line).join('');

const NAME_PART_LENGTH = 40;

/** Letters, digits and hyphens alone, so it is a plain file's name on every system. */
export function csvFileName(parts: readonly string[]): string {
  const words = parts.flatMap((part) => {
    const start = [...part.normalize('NFKC')].slice(0, NAME_PART_LENGTH).join('');
    return start.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  });
  return `${words.join('-')}.csv`;
}
