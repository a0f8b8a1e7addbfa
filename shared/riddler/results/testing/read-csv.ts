/** A strict reader of RFC 4180, which shares nothing with the writer. It insists on the byte order mark. */
export function readCsv(file: string): string[][] {
  if (!file.startsWith('\uFEFF')) throw new Error('The file has no byte order mark.');
  const field = /(?:"((?:[^"]|"")*)"|([^",\r\n]*))(,|\r\n)/y;
  const rows: string[][] = [[]];
  field.lastIndex = 1;
  while (field.lastIndex < file.length) {
    const match = field.exec(file);
    if (!match) throw new Error(`Row ${rows.length} is malformed.`);
    const [, quoted, bare, end] = match;
    rows.at(-1).push(quoted?.replaceAll('""', '"') ?? bare);
    if (end !== ',') rows.push([]);
  }
  return rows.slice(0, -1);
}
