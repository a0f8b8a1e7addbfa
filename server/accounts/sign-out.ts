import type { Services } from '../feature.ts';
import { type LoginChoice, revokeLogins } from './logins.ts';

/** Holds every socket that was opened with one login's cookie. */
export const loginChannel = (loginId: string) => `login:${loginId}`;

/** Ends logins, then tells and closes their sockets. Returns the ids of those that it ended. */
export async function signOut({ db, sockets }: Services, choice: LoginChoice): Promise<string[]> {
  const ended = await revokeLogins(db, choice);
  for (const channel of ended.map(loginChannel)) {
    sockets.push(channel, 'account:signed-out', {});
    sockets.dismiss(channel);
  }
  return ended;
}
