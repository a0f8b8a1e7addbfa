import fc from 'fast-check';
import { expect, test } from 'vitest';
import { csvFileName, csvHead, csvRows } from './csv.ts';
import { readCsv } from './testing/read-csv.ts';

const pieces = [...'=+-@＝＋－＠\t\r\n ,;"\'\u3000\u200b\uFEFFa猫0/', '\r\n', '=SUM(A1)', '🐈'];
const text = fc.oneof(fc.string({ unit: fc.constantFrom(...pieces) }), fc.string({ unit: 'binary' }));
const table = fc.array(fc.array(fc.oneof(text, fc.nat(), fc.constant(null)), { minLength: 1 }), { minLength: 1 });
const write = ([head, ...rows]) => csvHead(head) + csvRows(rows);
const isFormula = (cell: string) => /^[\t\r]|^[\s\u200b]*[=+\-@]/.test(cell.normalize('NFKC'));

test('reading a file back gives the same cells, less their guards, and none is a formula', () => {
  const unguarded = (cell: string) => cell.replace(/(?<=^|[;\t\r\n])'/g, '');
  fc.assert(
    fc.property(table, (rows) => {
      const read = readCsv(write(rows));
      expect(read.flat().filter(isFormula)).toEqual([]);
      expect(read.map((row) => row.map(unguarded))).toEqual(rows.map((row) => row.map((cell) => `${cell ?? ''}`)));
    }),
    { seed: 4180, numRuns: 500 },
  );
});

test('a spreadsheet that splits at semicolons or tabs, heedless of quotes, finds no formula either', () => {
  fc.assert(
    fc.property(table, (rows) => {
      const fragments = write(rows).split(/[;\t\r\n]/);
      expect(fragments.map((fragment) => fragment.replaceAll('"', '')).filter(isFormula)).toEqual([]);
    }),
    { seed: 4181, numRuns: 500 },
  );
});

test('the file is RFC 4180 after a byte order mark, and ordinary text is untouched', () => {
  expect(write([['Name'], ['Zoë, "Z"', "it's a-b", '1945', 12.5, null, 'two\nlines']])).toBe(
    '\uFEFF"Name"\r\n"Zoë, ""Z""","it\'s a-b","1945",12.5,,"two\nlines"\r\n',
  );
});

test.each(['=1+1', '  @A1', '－2', '\tx', '3/4', '12:30', '007', '1e3'])('%j stays text', (cell) => {
  expect(csvRows([[cell]])).toBe(`"'${cell}"\r\n`);
});

test('a file name holds letters, digits and hyphens alone, and is short', () => {
  expect(csvFileName(['riddler', '../Year 5: "Rivers"?\u202e.exe', 'なぞなぞ'])).toBe(
    'riddler-Year-5-Rivers-exe-なぞなぞ.csv',
  );
  expect(csvFileName(['x'.repeat(120), '2'])).toBe(`${'x'.repeat(40)}-2.csv`);
});
