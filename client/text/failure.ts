import type { Failure } from '../app/packets.ts';

/** For each failure, what went wrong and what to do about it. Some are told how long to wait, if that is known. */
export type FailureSentences = Record<Failure['error'], string | ((waitMs?: number) => string)>;

export const explainWith =
  (sentences: FailureSentences) =>
  (failed: Failure): string => {
    // A newer server may know codes that this page does not.
    const sentence = sentences[failed.error] ?? sentences['server-error'];
    return typeof sentence === 'string'
      ? sentence
      : sentence('retryAfterMs' in failed ? failed.retryAfterMs : undefined);
  };
