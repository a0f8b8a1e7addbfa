import type { Clock } from '../clock.ts';
import type { Database } from '../db/tables.ts';
import type { Cookies } from '../http/cookies.ts';
import type { Caller } from '../sockets/caller.ts';
import type { Pass } from '../sockets/socket-door.ts';
import { guestIdOf } from './guests.ts';
import { LOGIN_COOKIE, RENEWAL_STEP_MS, renewLogin } from './logins.ts';
import { loginChannel } from './sign-out.ts';

/** Identifies a socket by the cookies of its handshake. A login that has ended counts as none. */
export function admission(db: Database, clock: Clock) {
  async function confirm(token: string, caller: Caller): Promise<boolean> {
    const login = await renewLogin(db, token, clock.now());
    if (!login) caller.push('account:signed-out', {});
    return login !== null;
  }

  /** Requests share a recent answer, which keeps them in order and spares the database. */
  function loginCheck(token: string, loginId: string): Pass['check'] {
    let recent: { at: number; valid: Promise<boolean> } | null = null;
    return (caller) => {
      if (!recent || clock.now() - recent.at >= RENEWAL_STEP_MS) {
        // Joining before looking leaves no moment in which a logout could miss this socket.
        caller.join(loginChannel(loginId));
        recent = { at: clock.now(), valid: confirm(token, caller) };
        recent.valid.catch(() => {
          recent = null;
        });
      }
      return recent.valid;
    };
  }

  return async (cookies: Cookies): Promise<Pass> => {
    const token = cookies.get(LOGIN_COOKIE);
    const login = token ? await renewLogin(db, token, clock.now()) : null;
    return {
      identity: { guestId: guestIdOf(cookies), account: login?.account ?? null },
      check: token && login ? loginCheck(token, login.id) : async () => true,
    };
  };
}
