// What can stand between a browser and the parlour.
import { once } from 'node:events';
import { createServer as createHttpServer, type RequestListener } from 'node:http';
import { connect, createServer } from 'node:net';
import type { Parlour } from './server.ts';

const portOf = ({ url }: Parlour) => Number(new URL(url).port);

/** Relays to the parlour, counting the bytes that go either way, headers included. */
export async function meter(parlour: Parlour) {
  const sockets = [];
  const relay = createServer((browser) => {
    const server = connect(portOf(parlour), '127.0.0.1');
    sockets.push(browser, server);
    for (const socket of [browser, server]) socket.on('error', () => {});
    browser.pipe(server).pipe(browser);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    bytes: () => sockets.reduce((sum, socket) => sum + socket.bytesRead, 0),
    close() {
      relay.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}

/** Answers at a stopped parlour's address while `during` runs, as a proxy with nothing behind it would. */
export async function inItsPlace(parlour: Parlour, answer: RequestListener, during: () => Promise<unknown>) {
  const proxy = createHttpServer(answer);
  await once(proxy.listen(portOf(parlour), '127.0.0.1'), 'listening');
  try {
    await during();
  } finally {
    const closed = once(proxy.close(), 'close');
    proxy.closeAllConnections();
    await closed;
  }
}
