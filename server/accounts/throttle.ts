import { DAY, MINUTE, SECOND } from '../clock.ts';
import type { Database } from '../db/tables.ts';
import { hashOf } from './secrets.ts';

const FREE_FAILURES = 5;
const FIRST_DELAY_MS = 2 * SECOND;
const LONGEST_DELAY_MS = 15 * MINUTE;
const FORGET_AFTER_MS = DAY;

function waitAfter({ failures, failed_at }: { failures: number; failed_at: number }, now: number): number {
  if (failures < FREE_FAILURES) return 0;
  return Math.max(0, failed_at + Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** (failures - FREE_FAILURES)) - now);
}

/**
 * Returns 0 if a password may be tried for this name now, or else the milliseconds to wait. The attempt is counted as
 * a failure before it is judged, so that guesses made side by side cannot share one turn.
 */
export async function claimAttempt(db: Database, key: string, now: number): Promise<number> {
  // People type passwords into the name field.
  const name_hash = hashOf(key);
  for (;;) {
    const seen = await db
      .selectFrom('login_failures')
      .selectAll()
      .where('name_hash', '=', name_hash)
      .executeTakeFirst();
    const wait = seen ? waitAfter(seen, now) : 0;
    if (wait > 0) return wait;

    const before = seen?.failures ?? 0;
    const counted = { failures: before + 1, failed_at: now };
    const claimed = await db
      .insertInto('login_failures')
      .values({ name_hash, ...counted })
      .onConflict((row) => row.column('name_hash').doUpdateSet(counted).where('login_failures.failures', '=', before))
      .returning('failures')
      .executeTakeFirst();
    if (claimed) return 0;
  }
}

export async function forgiveFailures(db: Database, key: string): Promise<void> {
  await db.deleteFrom('login_failures').where('name_hash', '=', hashOf(key)).execute();
}

export async function sweepFailures(db: Database, now: number): Promise<void> {
  await db
    .deleteFrom('login_failures')
    .where('failed_at', '<=', now - FORGET_AFTER_MS)
    .execute();
}
