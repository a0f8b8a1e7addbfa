import { refuse } from '../../shared/protocol/reply.ts';
import { plansOf } from '../../shared/riddler/room/state.ts';
import type { Services } from '../feature.ts';
import type { Shelf } from '../packs/shelf.ts';
import type { RequestHandler } from '../sockets/socket-door.ts';
import { type Desks, ownerOf } from './desks.ts';
import { asSeated, type Deed } from './intents.ts';

/** Lets a host see what is on the shelf, and choose from it. */
export function handlePackSelection({ db, sockets }: Services, desks: Desks, shelf: Shelf) {
  sockets.handle('pack:list', async (_, { account }) => ({
    ok: true,
    packs: await shelf.list(db, account?.id ?? null),
  }));

  const choose: RequestHandler<'room:choose-pack'> = async ({ code, ...wanted }, caller) => {
    const selected = await shelf.select(db, caller.account?.id ?? null, wanted);
    if (typeof selected === 'string') return refuse(selected);
    const choosing: Deed = () => ({ type: 'choose-pack', ...selected, levels: plansOf(selected.revision.pack) });
    return desks.request(caller, code, asSeated(ownerOf(caller), choosing));
  };
  // Fetching the pack takes a moment, in which a start must not pass it.
  sockets.handle('room:choose-pack', choose, { inOrder: true });
}
