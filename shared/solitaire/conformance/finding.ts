import type { Translated } from '../../text.ts';
import { faultOf } from '../scripts/fault.ts';
import type { CheckId } from './report.ts';

/** A probe throws one. It belongs to the check that it names, whichever probe came upon it. */
export class Finding extends Error {
  constructor(
    readonly check: CheckId,
    readonly explanation: Translated,
    readonly line?: number,
  ) {
    super(explanation.en);
  }
}

/** A few of the names, for a sentence. */
export function some(names: readonly string[]): Translated {
  const [few, more] = [names.slice(0, 6).join(', '), names.length - 6];
  return more > 0 ? { en: `${few} and ${more} more`, ja: `${few} ほか${more}個` } : { en: few, ja: few };
}

/** An error's words in each language, and the script's line that threw it. */
export function faultIn(error: unknown): { message: Translated; line?: number } {
  const { message, line } = faultOf(error);
  return { message: { en: message, ja: faultOf(error, 'ja').message }, line };
}
