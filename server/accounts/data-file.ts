// The file of all that is kept of an account. The page asks for it piece by piece and joins the text, so the server
// holds one piece at a time, and nothing between two.
import { setImmediate as breathe } from 'node:timers/promises';
import { type Bookmark, DATA_FILE } from '../../shared/protocol/accounts.ts';
import type { RouteReply } from '../../shared/protocol/messages.ts';
import { refuse } from '../../shared/protocol/reply.ts';
import type { Services } from '../feature.ts';
import { workQueue } from '../limits/work-queue.ts';
import { isKeyOf, type List, readList } from './lists.ts';
import { loginChecks } from './login-checks.ts';

/** A piece ends with the page that takes it past this many characters. */
export const PIECE_LENGTH = 500_000;
const READING = { atOnce: 1, waiting: 50 };

export function handleDataFile({ db, routes, clock }: Services, lists: List[]): void {
  const queue = workQueue(READING);
  const { isSignedInAs } = loginChecks({ db, clock });

  async function opening(id: string): Promise<string> {
    const named = db.selectFrom('accounts').select(['id', 'name', 'created_at as createdAt']).where('id', '=', id);
    const account = await named.executeTakeFirst();
    return JSON.stringify({ ...DATA_FILE, madeAt: clock.now(), account }).slice(0, -1);
  }

  async function readPiece(account: string, from: Bookmark | null): Promise<RouteReply<'/api/account/data'>> {
    let text = from ? '' : await opening(account);
    let at = from ?? { list: 0 };
    for (let list = lists[at.list]; list; list = lists[at.list]) {
      if (at.after && !isKeyOf(list, at.after)) return refuse('bad-request');
      if (text.length >= PIECE_LENGTH) return { ok: true, text, next: at };
      await breathe();
      const { entries, next } = await readList(db, account, list, at.after);
      if (!at.after) text += `,\n"${list.name}":[`;
      else if (entries.length > 0) text += ',';
      text += entries.map((entry) => `\n${entry}`).join(',') + (next ? '' : ']');
      at = next ? { list: at.list, after: next } : { list: at.list + 1 };
    }
    return { ok: true, text: `${text}}\n`, next: null };
  }

  routes.handle('/api/account/data', async ({ account, from }, cookies) => {
    if (!(await isSignedInAs(account, cookies))) return refuse('not-signed-in');
    const piece = await queue(account, () => readPiece(account, from));
    // Lists that a deletion emptied meanwhile must not pass for the whole.
    if (!(await isSignedInAs(account, cookies))) return refuse('not-signed-in');
    return piece;
  });
}
