import { DAY } from '../clock.ts';
import type { CookieJar, Cookies } from '../http/cookies.ts';
import { hashOf, isSecret, newSecret } from './secrets.ts';

const GUEST_COOKIE = 'neko_guest';

/** The longest that browsers keep a cookie. */
const GUEST_LIFETIME_MS = 400 * DAY;

function guestSecret(cookies: Cookies): string | null {
  const secret = cookies.get(GUEST_COOKIE);
  return secret !== undefined && isSecret(secret) ? secret : null;
}

/** Only the hash is stored or shown, so knowing a guest's id does not let anyone take their seat. */
export function guestIdOf(cookies: Cookies): string | null {
  const secret = guestSecret(cookies);
  return secret && hashOf(secret);
}

/** Gives a browser its guest cookie, or extends the one that it has. */
export function welcomeGuest(cookies: CookieJar): void {
  cookies.set(GUEST_COOKIE, guestSecret(cookies) ?? newSecret(), GUEST_LIFETIME_MS);
}
