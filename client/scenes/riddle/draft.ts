// The answer being typed, kept so that a reload does not lose it.
import * as z from 'zod';
import { readStored, writeStored } from '../../app/storage.ts';

const KEY = 'answer-draft';
const note = z.object({ format: z.literal(1), riddle: z.string(), typed: z.string() });

/** `riddle` names one riddle of one room. A draft for any other is not offered. */
export function draftFor(riddle: string): string {
  const draft = readStored(KEY, note);
  return draft?.riddle === riddle ? draft.typed : '';
}

export function keepDraft(riddle: string, typed: string): void {
  const draft: z.infer<typeof note> = { format: 1, riddle, typed };
  writeStored(KEY, typed ? draft : null);
}
