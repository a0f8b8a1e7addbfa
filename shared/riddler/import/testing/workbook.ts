import { zipSync } from 'fflate';
import { utf8 } from './imported.ts';

const escaped = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The parts of an xlsx file. A cell is text, a number, `{ value, format }`, or `{ type, xml }` written as it is. */
export function workbookParts(sheets, { from1904 = false, hidden = [], strings = [] } = {}) {
  const formats = [0];
  const cellXml = (cell, at) => {
    if (cell === '') return '';
    if (typeof cell === 'string') return `<c r="${at}" t="s"><v>${strings.push(`<t>${escaped(cell)}</t>`) - 1}</v></c>`;
    if (cell.xml) return `<c r="${at}" t="${cell.type}">${cell.xml}</c>`;
    return `<c r="${at}" s="${formats.push(cell.format ?? 0) - 1}"><v>${cell.value ?? cell}</v></c>`;
  };
  const rowXml = (cells, row) =>
    `<row r="${row + 1}">${cells.map((cell, at) => cellXml(cell, String.fromCharCode(65 + at) + (row + 1))).join('')}</row>`;
  const each = (items, xml) => items.map(xml).join('');
  const names = Object.keys(sheets);
  const worksheets = names.map((name, at) => [
    `xl/worksheets/sheet${at}.xml`,
    `<worksheet><sheetData>${each(sheets[name], rowXml)}</sheetData></worksheet>`,
  ]);
  const sheetXml = (name, at) =>
    `<sheet name="${name}" state="${hidden.includes(name) ? 'hidden' : 'visible'}" r:id="r${at}"/>`;
  const linkXml = (_, at) =>
    `<Relationship Id="r${at}" Type="relationships/worksheet" Target="worksheets/sheet${at}.xml"/>`;
  const formatXml = (code, at) =>
    typeof code === 'string' ? `<numFmt numFmtId="${164 + at}" formatCode="${escaped(code)}"/>` : '';
  const styleXml = (code, at) => `<xf numFmtId="${typeof code === 'string' ? 164 + at : code}"/>`;
  return {
    ...Object.fromEntries(worksheets),
    'xl/workbook.xml': `<workbook><workbookPr date1904="${from1904}"/><sheets>${each(names, sheetXml)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(names, linkXml)}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${each(strings, (xml) => `<si>${xml}</si>`)}</sst>`,
    'xl/styles.xml': `<styleSheet><numFmts>${each(formats, formatXml)}</numFmts><cellXfs>${each(formats, styleXml)}</cellXfs></styleSheet>`,
  };
}

export const zipped = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, utf8(xml)])));

export const workbook = (sheets, options = {}) => zipped(workbookParts(sheets, options));
