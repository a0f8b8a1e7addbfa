import { expect, test } from 'vitest';
import { openParlour } from './testing/test-parlour.ts';

test.each(['websocket', 'polling'])('a client on %s hears of a restart and comes back by itself', async (transport) => {
  const parlour = await openParlour();
  const options = { transports: [transport], reconnection: true, reconnectionDelay: 10, reconnectionDelayMax: 50 };
  const socket = await parlour.browser().connect(options);
  const back = new Promise((resolve) => socket.raw.once('connect', resolve));

  await parlour.restart();
  await back;

  expect(socket.pushed).toEqual([{ name: 'server:restarting', payload: {} }]);
  expect(socket.raw.connected).toBe(true);
});
