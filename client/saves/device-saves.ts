// Games in progress, kept in this browser. Each attempt at a deal has its own key, so none overwrites another.
import * as z from 'zod';
import { recordSchema } from '../../shared/solitaire/engine/record.ts';
import { readStored, storedKeys, writeStored } from '../app/storage.ts';

const PREFIX = 'save:';

const saveSchema = z.object({
  format: z.literal(1),
  id: z.string(),
  savedAt: z.number(),
  won: z.boolean(),
  record: recordSchema,
});
export type Save = z.infer<typeof saveSchema>;

/** `crypto.randomUUID` is missing over plain HTTP. */
export function newAttemptId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The latest first. One that cannot be read is left where it is, for a version that can. */
export function listSaves(): Save[] {
  return storedKeys(PREFIX)
    .flatMap((key) => readStored(key, saveSchema) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Returns whether the browser took it. */
export const putSave = (save: Save): boolean => writeStored(PREFIX + save.id, save);

export const removeSave = (id: string): boolean => writeStored(PREFIX + id, null);
