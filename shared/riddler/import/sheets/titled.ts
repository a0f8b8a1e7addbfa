// A sheet with a header, Kahoot's template included.
import { PACK_LIMITS } from '../../pack.ts';
import type { Note, Reason } from '../problems.ts';
import type { Draft, Entry, Reading } from '../reading.ts';
import { isFilled, type Row } from '../syntax/delimited.ts';
import { alternatives, rowFault, unusedColumns } from './grid.ts';
import type { Header } from './header.ts';

export type SheetReading = Reading & { entries: Entry[]; notes: Note[] };
type Answers = Pick<Draft, 'answers' | 'choices'>;

const same = (a = '', b = '') => a.trim().toLowerCase() === b.trim().toLowerCase();

/** `1,3` or `B`. Where decimals have a comma, a spreadsheet stores `1,3` as the number 1.3. */
function byPosition(key: string, options: string[]): string[] | undefined {
  const marks = key
    .normalize('NFKC')
    .toUpperCase()
    .split(/[\s,;.|、]+/)
    .filter(Boolean);
  const picked = marks.map((mark) => options[/^[A-Z]$/.test(mark) ? mark.charCodeAt(0) - 65 : Number(mark) - 1]);
  return picked.length > 0 && picked.every(isFilled) ? picked : undefined;
}

function byText(key: string, options: string[]): string[] | undefined {
  const find = (text: string) =>
    options.find((it) => it.trim() === text.trim()) ?? options.find((it) => same(it, text));
  const picked = (find(key) ? [key] : alternatives(key)).map(find);
  return picked.every(isFilled) ? picked : undefined;
}

function pick(key: string, choices: string[], isKahoot: boolean): Answers | Reason {
  if (!isFilled(key) || !choices.some(isFilled)) return { answers: isKahoot ? [] : alternatives(key) };
  const [placed, named] = [byPosition(key, choices), isKahoot ? undefined : byText(key, choices)];
  const answer = key.trim().slice(0, 60);
  if (placed && named && placed.join() !== named.join() && /^\w$/.test(answer)) return { code: 'ambiguousKey', answer };
  const answers = named ?? placed;
  return answers ? { answers, choices } : { code: 'answerNotAChoice', answer };
}

/** A list has no numbered columns to count by, so only a letter can stand for one of its choices. */
const choiceFor = (answer: string, choices: string[]): string =>
  (byText(answer, choices) ?? (/^\s*[a-l]\s*$/i.test(answer) ? byPosition(answer, choices) : undefined))?.[0] ?? answer;

function answersIn(row: Row, header: Header): Answers | Reason {
  const cells = (columns: number[]) => columns.map((column) => row.cells[column] ?? '');
  if (header.options.length > 0) return pick(cells(header.answers)[0] ?? '', cells(header.options), header.isKahoot);

  const answers = cells(header.answers).flatMap(alternatives).filter(isFilled);
  const listed = cells(header.choices).flatMap(alternatives).filter(isFilled);
  if (listed.length > PACK_LIMITS.choices) return { code: 'tooMany', field: 'choices', max: PACK_LIMITS.choices };
  if (listed.length > 0) return { answers: answers.map((answer) => choiceFor(answer, listed)), choices: listed };
  const wrong = cells(header.wrong).flatMap(alternatives).filter(isFilled);
  // Other spellings of the answer would show up as further choices.
  const shown = answers.slice(0, 1);
  return wrong.length > 0 ? { answers: shown, choices: [...shown, ...wrong] } : { answers };
}

/** An unquoted comma in a question, where the columns after the answer were left off. */
function isCutQuestion(row: Row, { question }: Header): boolean {
  const [start = '', rest = ''] = row.cells.slice(question);
  return /^ \S/.test(rest) && rest.endsWith('?') && !/[?.!:\s]$/.test(start) && isFilled(row.cells[question + 2]);
}

/** An unquoted 1,000 in the answer, whose last three digits have landed in the hint or the explanation. */
function isCutNumber({ cells }: Row, { answers, hint, explanation }: Header): boolean {
  const spillsInto = (column: number) =>
    (column === hint || column === explanation) && /^\d{3}$/.test(cells[column] ?? '');
  return answers.some((column) => /(?<!\d)\d{1,3}$/.test(cells[column] ?? '') && spillsInto(column + 1));
}

/** `canShift` says that a stray separator in the text would move cells to the right. */
export function readTitled(rows: Row[], header: Header, canShift: boolean): SheetReading {
  const { question, answers, options, choices, wrong, level, hint, explanation } = header;
  const essential = [question, ...answers, ...options, ...choices, ...wrong];
  const used = [...essential, level, hint, explanation].filter((column) => column !== undefined);
  const below = rows.filter((row) => row.line > header.row.line);
  const isRepeat = (row: Row) => essential.every((column) => same(row.cells[column], header.row.cells[column]));
  // A template numbers its rows, or fills in their level, before they hold a question.
  const isUnused = (row: Row) =>
    row.cells.every(
      (cell, at) => !isFilled(cell) || (!essential.includes(at) && (at === level || /^\s*\d+\s*$/.test(cell))),
    );
  // Markdown draws a rule under a table's header.
  const isRule = (row: Row) => essential.every((column) => /^\s*:?-{3,}:?\s*$/.test(row.cells[column] ?? ''));
  const body = below.filter((row) => !isRepeat(row) && !isUnused(row) && !isRule(row));

  const sound: Row[] = [];
  const entries = body.map((row): Entry => {
    const { line } = row;
    const cell = (column = -1) => row.cells[column] ?? '';
    const fault = rowFault(row, used, canShift ? header.row.cells.length : undefined);
    const isCut = canShift && (isCutQuestion(row, header) || isCutNumber(row, header));
    const read = fault ?? (isCut ? ({ code: 'extraCells' } as const) : answersIn(row, header));
    if ('code' in read) return { line, text: cell(question), reason: read };
    sound.push(row);
    return {
      line,
      question: cell(question),
      ...read,
      level: cell(level),
      hint: cell(hint),
      explanation: cell(explanation),
    };
  });

  const notes = unusedColumns(sound, header.isKahoot ? [0, ...used] : used, header.row);
  const repeats = below.filter(isRepeat).map((row) => row.line);
  if (repeats.length > 0) notes.push({ code: 'repeatedHeader', lines: repeats });
  const unkeyed = header.unkeyed.map((column) => header.row.cells[column]?.trim().slice(0, 60) ?? '');
  if (unkeyed.length > 0) notes.push({ code: 'allColumnsRight', columns: unkeyed });
  if (rows[0] !== header.row && !header.isKahoot) notes.unshift({ code: 'titleRows', headerLine: header.row.line });
  return { format: header.isKahoot ? 'kahoot' : 'spreadsheet', entries, notes };
}
