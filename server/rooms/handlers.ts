import { refuse } from '../../shared/protocol/reply.ts';
import type { Judge } from '../../shared/riddler/judge/judge.ts';
import type { Join } from '../../shared/riddler/room/commands.ts';
import { DEFAULT_SETTINGS, withChanges } from '../../shared/riddler/settings.ts';
import type { Services } from '../feature.ts';
import type { Revision } from '../packs/revisions.ts';
import type { Caller } from '../sockets/caller.ts';
import { type Desks, ownerOf } from './desks.ts';
import { answering, asSeated, type Deed, takingHint } from './intents.ts';
import { openRoom } from './opening.ts';

/** Null for a browser that sent no cookie, which could never find its seat again. */
function joining(caller: Caller, { name = caller.account?.name, coat }: Pick<Join, 'name' | 'coat'>): Join | null {
  return caller.guestId || caller.account ? { type: 'join', owner: ownerOf(caller), name, coat } : null;
}

export function handleRoomRequests({ db, sockets, clock }: Services, desks: Desks, revision: Revision, judge: Judge) {
  const act = (caller: Caller, code: string, deed: Deed) =>
    desks.request(caller, code, asSeated(ownerOf(caller), deed));

  sockets.handle('room:host', async ({ settings = {}, ...newcomer }, caller) => {
    const host = joining(caller, newcomer);
    if (!host) return refuse('bad-request');
    const opened = await openRoom(
      db,
      { host, revision, settings: withChanges(DEFAULT_SETTINGS, settings) },
      clock.now(),
    );
    return opened.ok ? desks.request(caller, opened.code, () => [host]) : opened;
  });

  sockets.handle('room:join', async ({ code, ...newcomer }, caller) => {
    const join = joining(caller, newcomer);
    return join ? desks.request(caller, code, () => [join]) : refuse('bad-request');
  });

  sockets.handle('room:heartbeat', ({ code, version }, caller) => desks.heartbeat(caller, code, version));

  sockets.handle('room:leave', async ({ code }, caller) => {
    await desks.leave(caller, code);
    return { ok: true };
  });

  sockets.handle('room:configure', ({ code, settings }, caller) =>
    act(caller, code, () => ({ type: 'configure', settings })),
  );
  sockets.handle('room:start', ({ code }, caller) => act(caller, code, () => ({ type: 'start' })));
  sockets.handle('room:answer', ({ code, text, ...place }, caller) => act(caller, code, answering(place, text, judge)));
  sockets.handle('room:hint', ({ code, ...place }, caller) => act(caller, code, takingHint(place)));
  for (const type of ['pass', 'continue', 'countdown'] as const) {
    sockets.handle(`room:${type}`, ({ code, ...place }, caller) => act(caller, code, () => ({ type, ...place })));
  }
  sockets.handle('room:dismiss-verdict', ({ code, level }, caller) =>
    act(caller, code, () => ({ type: 'dismiss-verdict', level })),
  );
}
