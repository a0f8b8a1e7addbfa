// Finds a sheet's header, and what each column means.
import { Refused } from '../problems.ts';
import type { Row } from '../syntax/delimited.ts';
import { filledCount } from './grid.ts';

const TITLES = {
  question: /^(questions?( ?text)?|riddles?|q|問題文?|もんだい|質問|なぞなぞ|fragen?|preguntas?)$/,
  correct: /^((correct|right) ?(answers?|option|choice)( (number|no|index|letter))? ?#?|answer key|正解(番号)?|正答)$/,
  /** These may as well head row ids or ticks, so they count only where no other title names the answer. */
  vagueKey: /^(key|right|(which (one )?is )?correct\??|(correct|right) ?(number|no|index|letter|#))$/,
  answer: /^((accepted )?answers?|solution|答え?|こたえ|解答|回答|antwort(en)?|lösung|respuestas?|réponses?)$/,
  numberedAnswer: /^(answer|答え) ?(\d{1,2}|[a-l])$/,
  alternative: /^(alternat(iv)?es?( answers?)?|also accept(ed)?|別解) ?\d?$/,
  option: /^((option|choice|選択肢) ?(\d{1,2}|[a-l])|[a-f])$/,
  choices: /^(choices|options|選択肢)$/,
  wrong: /^((wrong|incorrect)( ?answers?)?|distractors?) ?\d?$/,
  level: /^(level|difficulty( level)?|niveau|nivel|レベル|難易度)$/,
  hint: /^(hints?|hinweis|tipp|indice|pista|ヒント)$/,
  explanation: /^(explanations?|erklärung|explication|explicación|解説|説明)$/,
  timeLimit: /^time limit/,
  front: /^(term|front)$/,
  back: /^(definition|back)$/,
};
type Role = keyof typeof TITLES;

export interface Header {
  row: Row;
  question: number;
  /** Columns of right answers, or the one column that names the right options. */
  answers: number[];
  /** Columns of one option each. */
  options: number[];
  /** Columns that list choices, and columns of wrong answers. */
  choices: number[];
  wrong: number[];
  level?: number;
  hint?: number;
  explanation?: number;
  isKahoot: boolean;
  /** Columns such as "Answer 2" that count as right only because nothing says which is. */
  unkeyed: number[];
}

const MOST_TITLE_ROWS = 50;

/** Drops remarks, as in "Question - max 120 characters" and "Correct answer(s)". */
function bareTitle(cell: string): string {
  const title =
    cell
      .slice(0, 200)
      .normalize('NFKC')
      .toLowerCase()
      .trim()
      .split(/\s[-–—]\s|[(\n[]/)[0] ?? '';
  return title.replace(/[\s_.:*\u200b\ufeff-]+/g, ' ').trim();
}

function columnsByRole(row: Row): (role: Role) => number[] {
  const titles = row.cells.slice(0, 1000).map(bareTitle);
  return (role) => titles.flatMap((title, column) => (title && TITLES[role].test(title) ? [column] : []));
}

function headerOf(row: Row): Header | undefined {
  const columns = columnsByRole(row);
  const first = (...roles: Role[]) => roles.flatMap(columns)[0];
  // Beside "Question text", a column titled "Question" or "Q" only numbers the rows.
  const titleLength = (column: number) => bareTitle(row.cells[column] ?? '').length;
  const question = columns('question').sort((a, b) => titleLength(b) - titleLength(a))[0] ?? first('front');
  const key = first('correct', 'answer', 'back', 'vagueKey');
  if (question === undefined) return undefined;

  // "Answer 1" and "Answer 2" are options beside a column that says which is right, and otherwise both are right.
  const numbered = columns('numberedAnswer');
  const areOptions = key !== undefined && numbered.some((at) => /\D[1a]$/.test(bareTitle(row.cells[at] ?? '')));
  const lettered = columns('option');
  const options = areOptions ? numbered : lettered.length > 1 ? lettered : [];
  const keys = key === undefined ? (lettered.length === 1 ? lettered : []) : [key];
  const answers = options.length > 0 ? keys : [...keys, ...numbered, ...columns('alternative')];
  if (answers.length === 0) return undefined;

  const isKahoot = areOptions && (first('timeLimit') !== undefined || /\(s\)/i.test(row.cells[key] ?? ''));
  const extras = { level: first('level'), hint: first('hint'), explanation: first('explanation') };
  const unkeyed = key === undefined && numbered.length > 1 ? numbered : [];
  return {
    row,
    question,
    answers,
    options,
    choices: columns('choices'),
    wrong: columns('wrong'),
    isKahoot,
    unkeyed,
    ...extras,
  };
}

export function findHeader(rows: Row[]): Header | undefined {
  for (const row of rows.slice(0, MOST_TITLE_ROWS)) {
    const header = headerOf(row);
    if (header) return header;
  }
  return undefined;
}

/** A header that names only one of the two needed columns must not pass for a question. */
export function refuseHalfHeader(rows: Row[]) {
  const row = rows.find((it) => filledCount(it) > 1);
  if (!row) return;
  const columns = columnsByRole(row);
  const has = (...roles: Role[]) => roles.some((role) => columns(role).length > 0);
  // One letter, or a plain word such as "right", may well be a card.
  const asks = columns('question').some((at) => bareTitle(row.cells[at] ?? '') !== 'q');
  if (asks) throw new Refused({ code: 'missingColumn', field: 'answers', line: row.line });
  if (has('answer', 'numberedAnswer')) throw new Refused({ code: 'missingColumn', field: 'question', line: row.line });
}
