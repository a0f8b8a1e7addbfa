import { type Options, type Program, parse } from 'acorn';
import { ScriptError } from './fault.ts';

/** Browsers do not say where a syntax error in evaluated text is, so the text is parsed first. */
export function parseOrThrow(source: string, options: Pick<Options, 'sourceType'>): Program {
  try {
    return parse(source, { ecmaVersion: 'latest', locations: true, ...options });
  } catch (error) {
    if (!(error instanceof SyntaxError && 'loc' in error)) throw error;
    const { line, column } = error.loc as { line: number; column: number };
    const message = `SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, '').slice(0, 400)}`;
    throw new ScriptError({ message, line, column: column + 1 });
  }
}

/** Runs text as a program of its own, which sees only the globals. Call it only where the text may do as it likes. */
// biome-ignore lint/security/noGlobalEval: Evaluating is the point. The page's policy forbids it, and the sandbox's does not.
export const evaluate: (program: string) => unknown = eval;
