import * as z from 'zod';
import { inLanguage, type Language, type Text, TextError } from '../../text.ts';

/** The name under which a script is evaluated, and so appears in stack traces. */
export const SCRIPT_FILE = 'game-script.js';

const LONGEST_MESSAGE = 500;

/** What went wrong in a script, and where in its text, counted from 1. */
export const faultSchema = z.object({
  message: z.string().max(LONGEST_MESSAGE),
  line: z.int().min(1).optional(),
  column: z.int().min(1).optional(),
});
export type Fault = z.infer<typeof faultSchema>;

/** An error whose place is known without a stack trace. */
export class ScriptError extends TextError {
  readonly place: Omit<Fault, 'message'>;

  constructor({ message, ...place }: Omit<Fault, 'message'> & { message: Text }) {
    super(message);
    this.place = place;
  }
}

/** The place is the innermost in the script, so an error that the engine throws points at the call that caused it. */
export function faultOf(error: unknown, language: Language = 'en'): Fault {
  try {
    const message = inLanguage(wordsOf(error), language).slice(0, LONGEST_MESSAGE);
    return { message, ...placeOf(error) };
  } catch {
    // A script can throw anything, even a thing that throws when it is read.
    return { message: UNREADABLE[language] };
  }
}

const UNREADABLE = { en: 'Something was thrown that cannot be shown.', ja: '表示できない値が throw されました。' };

/** What JavaScript or a script itself throws stays in its own words. */
function wordsOf(error: unknown): Text {
  if (error instanceof TextError) return error.text;
  if (!(error instanceof Error)) return String(error);
  return `${error.name === 'Error' ? '' : `${error.name}: `}${error.message}`;
}

function placeOf(error: unknown): Omit<Fault, 'message'> {
  if (error instanceof ScriptError) return error.place;
  const stack = error instanceof Error ? String(error.stack) : '';
  const at = stack.indexOf(`${SCRIPT_FILE}:`);
  const [, line, column] = (at >= 0 && /^(\d+):(\d+)/.exec(stack.slice(at + SCRIPT_FILE.length + 1))) || [];
  return line ? { line: Math.max(1, Number(line)), column: Math.max(1, Number(column)) } : {};
}
