import { refuse } from '../../shared/protocol/reply.ts';
import { tidyCode } from '../../shared/riddler/code.ts';
import { guestIdOf } from '../accounts/guests.ts';
import { LOGIN_COOKIE, renewLogin } from '../accounts/logins.ts';
import type { Feature } from '../feature.ts';
import type { Cookies } from '../http/cookies.ts';
import type { Identity } from '../sockets/caller.ts';
import { bestsOf, historyOf } from './history.ts';
import { readPlayers, readReport } from './reading.ts';

/** Serves the reports of finished games, and each account's history of them. The rooms write both: see recording.ts. */
export const results: Feature = ({ db, routes, clock }) => {
  async function identify(cookies: Cookies): Promise<Identity> {
    const token = cookies.get(LOGIN_COOKIE);
    const login = token ? await renewLogin(db, token, clock.now()) : null;
    return { guestId: guestIdOf(cookies), account: login?.account ?? null };
  }

  routes.handle('/api/results/report', async ({ code, game }, cookies) => {
    const found = await readReport(db, await identify(cookies), tidyCode(code) ?? '', game);
    return found ? { ok: true, ...found } : refuse('no-such-results');
  });

  routes.handle('/api/results/players', async ({ code, game, from }, cookies) => {
    const players = await readPlayers(db, await identify(cookies), tidyCode(code) ?? '', game, from);
    return players ? { ok: true, players } : refuse('no-such-results');
  });

  routes.handle('/api/results/history', async (_, cookies) => {
    const { account } = await identify(cookies);
    return account ? { ok: true, games: await historyOf(db, account.id) } : refuse('not-signed-in');
  });

  routes.handle('/api/results/bests', async (_, cookies) => {
    const { account } = await identify(cookies);
    return account ? { ok: true, bests: await bestsOf(db, account.id) } : refuse('not-signed-in');
  });

  return {};
};
