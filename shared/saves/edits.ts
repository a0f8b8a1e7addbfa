import * as z from 'zod';
import { randomId } from './result.ts';

/** How many times each device has changed a thing. Clocks cannot tell "later" from "elsewhere", and this can. */
export const edits = z.record(randomId, z.int().min(1));
type Edits = z.infer<typeof edits>;

export const editedBy = (device: string, before: Edits = {}): Edits => ({
  ...before,
  [device]: (before[device] ?? 0) + 1,
});

export const hasSeen = (a: { edits: Edits }, b: { edits: Edits }): boolean =>
  Object.entries(b.edits).every(([device, count]) => (a.edits[device] ?? 0) >= count);

/** What has been seen by one who has seen both. */
export const bothOf = (a: Edits, b: Edits): Edits =>
  Object.fromEntries(Object.keys({ ...a, ...b }).map((device) => [device, Math.max(a[device] ?? 0, b[device] ?? 0)]));
