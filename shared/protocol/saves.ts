import * as z from 'zod';
import { finishSchema, randomId, resultSchema } from '../saves/result.ts';
import { slotSchema } from '../saves/save.ts';
import { scriptSlotSchema } from '../saves/script.ts';
import { recordSchema } from '../solitaire/engine/record.ts';
import { MAX_SCRIPT_LENGTH } from '../solitaire/scripts/module.ts';
import { ownAccountId as account } from './accounts.ts';

export const saveErrors = ['no-such-record'] as const;

/** The most that one sync may carry. The bytes leave room for the rest of the request. */
export const SYNC_LIMITS = { games: 50, bytes: 60_000 };

/** The bytes are those of one upload: the text, with what it says of itself. */
export const SCRIPT_LIMITS = { perAccount: 100, bytes: 400_000 };

/** Counts the changes to an account's games. A device asks only for those after the last that it saw. */
const cursor = z.int().min(0);

export const scriptUpload = z.object({
  account,
  script: scriptSlotSchema.refine(({ source }) => (source ?? '').length <= MAX_SCRIPT_LENGTH),
});

export const saveRoutes = {
  /**
   * Hands over what a device has changed, and fetches what others have. The reply also holds the server's own copy
   * of each game that was sent, which is its receipt. Sending anything twice changes nothing.
   */
  '/api/saves/sync': {
    input: z.object({
      account,
      since: cursor,
      saves: z.array(slotSchema).max(SYNC_LIMITS.games),
      finished: z.array(finishSchema).max(SYNC_LIMITS.games),
    }),
    output: z.object({
      cursor,
      /** There are changes beyond `cursor`. */
      more: z.boolean(),
      saves: z.array(slotSchema),
      results: z.array(resultSchema),
      scripts: z.array(scriptSlotSchema),
      refused: z.array(z.object({ id: randomId, why: z.enum(['does-not-replay', 'account-full']) })),
    }),
  },
  /** Takes a `scriptUpload` as JSON text. Answers with the server's own copy, or null if the account has no room. */
  '/api/saves/script': { input: z.string(), output: z.object({ script: scriptSlotSchema.nullable() }) },
  /** The moves of a finished attempt, which a sync leaves on the server. */
  '/api/saves/record': { input: z.object({ account, id: randomId }), output: z.object({ record: recordSchema }) },
};

export type SyncReply = z.infer<(typeof saveRoutes)['/api/saves/sync']['output']>;
