import * as z from 'zod';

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
export class ScriptError extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

/** The place is the innermost in `file`, so an error that the engine throws points at the call that caused it. */
export function faultOf(error: unknown, file = SCRIPT_FILE): Fault {
  if (error instanceof ScriptError) return error.fault;
  const { message, stack } = describe(error);
  const at = stack.indexOf(`${file}:`);
  const [, line, column] = (at >= 0 && /^(\d+):(\d+)/.exec(stack.slice(at + file.length + 1))) || [];
  return {
    message: message.slice(0, LONGEST_MESSAGE),
    ...(line && { line: Math.max(1, Number(line)), column: Math.max(1, Number(column)) }),
  };
}

/** A script can throw anything, even a thing that throws when it is read. */
function describe(error: unknown): { message: string; stack: string } {
  try {
    if (!(error instanceof Error)) return { message: String(error), stack: '' };
    const kind = error.name === 'Error' ? '' : `${error.name}: `;
    return { message: `${kind}${error.message}`, stack: String(error.stack) };
  } catch {
    return { message: 'Something was thrown that cannot be shown.', stack: '' };
  }
}
