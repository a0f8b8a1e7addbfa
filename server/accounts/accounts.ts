import type { Feature } from '../feature.ts';
import { welcomeGuest } from './guests.ts';

export const accounts: Feature = ({ routes }) => {
  routes.handle('/api/session/resume', async (_, cookies) => {
    welcomeGuest(cookies);
    return { ok: true, account: null };
  });
  return {};
};
