import { refuse } from '../../shared/protocol/reply.ts';
import { plansOf } from '../../shared/riddler/room/state.ts';
import type { Services } from '../feature.ts';
import { listPacks, type Shelf, selectFrom } from '../packs/shelf.ts';
import { type Desks, ownerOf } from './desks.ts';
import { asSeated, type Deed } from './intents.ts';

/** Lets a host see what is on the shelf, and choose from it. */
export function handlePackSelection({ sockets }: Services, desks: Desks, shelf: Shelf) {
  sockets.handle('pack:list', async () => ({ ok: true, packs: listPacks(shelf) }));

  sockets.handle('room:choose-pack', async ({ code, ...wanted }, caller) => {
    const selected = selectFrom(shelf, wanted);
    if (typeof selected === 'string') return refuse(selected);
    const choosing: Deed = () => ({ type: 'choose-pack', ...selected, levels: plansOf(selected.revision.pack) });
    return desks.request(caller, code, asSeated(ownerOf(caller), choosing));
  });
}
