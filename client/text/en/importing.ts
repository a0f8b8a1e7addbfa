import { notes, reasons, refusals } from '../../../shared/riddler/import/english.ts';
import type { Note, Reason, Refusal, Skipped } from '../../../shared/riddler/import/problems.ts';
import type { Format } from '../../../shared/riddler/import/reading.ts';
import { word } from '../../../shared/riddler/import/wording.ts';
import { count, counted } from './packs.ts';

const formats: Record<Format, string> = {
  pack: 'Neko Riddler pack',
  spreadsheet: 'Spreadsheet',
  kahoot: 'Kahoot spreadsheet',
  pairs: 'Two columns, such as a Quizlet export',
  anki: 'Anki export',
  gift: 'Moodle GIFT',
  aiken: 'Aiken',
  opentdb: 'Open Trivia DB',
  red: 'Red trivia list',
};

export const importing = {
  heading: 'Import questions',
  chooseFile: 'Choose a file',
  orDrop: 'or drop one here',
  accepted: (megabytes: number, questions: number) =>
    `Excel, CSV, Kahoot, Quizlet, Anki, GIFT, Aiken, Open Trivia DB, Red or an exported pack. Up to ${megabytes}\u00a0MB and ${count(questions)} questions.`,
  paste: 'Or paste your questions',
  pasteHint: 'Cells copied from a spreadsheet work too. Put | between answers that are all right.',
  example: 'question,answer\nCapital of Italy?,Rome|Roma\nWhat is 6 × 7?,42',
  preview: 'Preview',
  pastedTitle: 'My questions',
  reading: 'Reading…',
  broken: 'That could not be read. Check the file and your connection, and try again.',
  startOver: 'Start over',
  formats,
  refusal: (refusal: Refusal) => word(refusals, refusal),
  note: (note: Note) => word(notes, note),
  reason: (reason: Reason) => word(reasons, reason),
  skipped: (rows: number) => `${counted(rows, 'row')} skipped`,
  line: ({ line, sheet }: Skipped) => `Line ${line}${sheet ? ` of ${sheet}` : ''}`,
  swap: 'Swap questions and answers',
  separators: 'Split in the wrong places?',
  separator: 'Between columns',
  cardSeparator: 'Between cards',
  separatorHint: 'Such as , or ; or \\t for a tab',
  cardSeparatorHint: 'Such as \\n\\n for a blank line',
  detected: 'Detected',
  atMost: 'Ask at most, per level',
  all: 'All',
  badLimit: 'Type a number from 1 up, or leave it empty.',
  asks: (asked: number, drawn: boolean) => `A game asks ${count(asked)}${drawn ? ', drawn at random' : ''}.`,
  asRead: 'The questions as read',
  wrongChoices: 'Wrong choices',
  hint: 'Hint',
  explanation: 'Explanation',
  save: 'Save pack',
  saving: 'Saving…',
};
