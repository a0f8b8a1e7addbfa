// Rooms are opened, played, finished and left. The server should keep nothing of them in memory.
import { setTimeout as wait } from 'node:timers/promises';
import { GATHER_MS } from '../server/rooms/desk.ts';
import type { Count } from './comparison.ts';
import { Hall, repeat } from './load/hall.ts';
import { Metered } from './load/metered.ts';

const ROOMS = 2000;
/** These come first, so that the level includes whatever is paid for once. */
const WARM_UP_ROOMS = 500;
const PLAYERS = 2;
/** Less than a room's own state, so keeping even that would be found. */
const SLACK_PER_ROOM = 500;

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;

export default async function* turnover(): AsyncIterable<Count> {
  const server = await Metered.start('parlour');
  const hall = new Hall([server]);

  async function heapAfter(rooms: number): Promise<number> {
    await repeat(rooms, async () => {
      const table = await hall.newTable().fill(PLAYERS);
      await table.order('room:start');
      await table.answer(1, 0);
      await table.order('room:end');
      await table.allSee('results', 1);
      table.close();
    });
    // A room is held until its last heartbeats are stored.
    await wait(GATHER_MS + 500);
    // V8 goes on compiling as functions grow hot, which has nothing to do with what rooms leave behind.
    const { heap, code } = await server.memory();
    return heap - code;
  }

  try {
    const level = await heapAfter(WARM_UP_ROOMS);
    const after = await heapAfter(ROOMS);
    const kept = Math.round((after - level) / ROOMS);
    yield {
      what: `the heap without compiled code, before and after ${ROOMS} rooms are opened and finished`,
      found: `${megabytes(level)}, then ${megabytes(after)}: ${kept} bytes a room, ${hall.tally.describeErrors()}`,
      target: {
        says: `under ${SLACK_PER_ROOM} bytes a room`,
        met: kept < SLACK_PER_ROOM && hall.tally.errors.length === 0,
      },
    };
  } finally {
    await hall.dispose();
  }
}
