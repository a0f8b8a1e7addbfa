import type { Clock } from '../clock.ts';
import type { Database } from '../db/tables.ts';
import type { Cookies } from '../http/cookies.ts';
import type { Pass } from '../sockets/socket-door.ts';
import { guestIdOf } from './guests.ts';

/** Identifies a socket by the cookies of its handshake. */
export function admission(_db: Database, _clock: Clock) {
  return async (cookies: Cookies): Promise<Pass> => ({
    identity: { guestId: guestIdOf(cookies), account: null },
    check: async () => true,
  });
}
