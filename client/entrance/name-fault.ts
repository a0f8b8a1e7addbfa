import { tidyName } from '../../shared/names.ts';
import { refuse } from '../../shared/protocol/reply.ts';
import { text } from '../text/index.ts';

/** What is plainly wrong with a typed name, if anything. */
export function nameFault(typed: string, ifBlank: string): string | undefined {
  if (typed.trim() === '') return ifBlank;
  return tidyName(typed) === null ? text().failure(refuse('bad-name')) : undefined;
}
