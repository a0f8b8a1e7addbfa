import { refuse } from '../../shared/protocol/reply.ts';
import type { Services } from '../feature.ts';
import type { Cookies } from '../http/cookies.ts';
import type { Upload } from '../http/route-door.ts';
import { accountIdIn } from './logins.ts';

/** The checks that a route makes of its caller's login. */
export function loginChecks({ db, clock }: Pick<Services, 'db' | 'clock'>) {
  const accountIn = (cookies: Cookies) => accountIdIn(db, cookies, clock.now());
  return {
    isSignedInAs: async (account: string, cookies: Cookies) => (await accountIn(cookies)) === account,
    /** A large body that only an account may send. */
    fromAnAccount: (maxBytes: number): Upload => ({
      maxBytes,
      admit: async (cookies) => ((await accountIn(cookies)) ? { ok: true } : refuse('not-signed-in')),
    }),
  };
}
