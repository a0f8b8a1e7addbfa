// Vite serves the client with hot reload and proxies to the real server, which restarts when its source changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer as createListener } from 'node:net';
import { createBuilder, createServer } from 'vite';
import { root } from './stamp.js';

const host = '127.0.0.1';
const configFile = `${root}vite.config.ts`;
const outDir = `${root}node_modules/.cache/dev/server`;

/** Resolves to the port, or to a free one for 0, once it has shown that it can be listened on. @param {number} port */
async function usablePort(port) {
  const listener = createListener().listen(port, host);
  await once(listener, 'listening');
  const address = listener.address();
  await once(listener.close(), 'close');
  return typeof address === 'object' && address ? address.port : port;
}

const wanted = process.env.PORT || '3000';
const pagePort = await usablePort(Number(wanted)).catch((error) => {
  console.error(`Cannot use port ${wanted} (${error.code}). Set PORT to another number.`);
  process.exit(1);
});
const serverPort = await usablePort(0);

/** @type {import('node:child_process').ChildProcess | undefined} */
let server;

/** Resolves when the new server is ready, or has failed. */
async function restartServer() {
  const restarting = server !== undefined;
  if (server?.kill()) await once(server, 'exit');
  const child = spawn(process.execPath, ['--enable-source-maps', `${outDir}/main.js`, 'serve'], {
    env: { ...process.env, HOST: host, PORT: String(serverPort) },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  server = child;
  const ready = await new Promise((resolve) => {
    child.stdout.once('data', () => resolve(true));
    child.once('exit', () => resolve(false));
  });
  if (!ready) console.error('The server did not start. It will be tried again after the next edit.');
  else if (restarting) console.log('The server has restarted.');
}

process.on('exit', () => server?.kill());
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
// npm hands a signal to its shell, which may die without passing it on.
const parent = process.ppid;
setInterval(() => process.ppid !== parent && process.exit(), 250);

const builder = await createBuilder({
  configFile,
  logLevel: 'warn',
  environments: { ssr: { build: { outDir, sourcemap: true, watch: {} } } },
});
const watcher = builder.environments.ssr && (await builder.build(builder.environments.ssr));
if (!watcher || !('on' in watcher)) throw new Error('Vite is not watching the server.');

// Restarts follow one another, so that quick edits never leave two servers. The page waits for the first.
let restarted = Promise.resolve();
await new Promise((firstBuilt) => {
  watcher.on('event', ({ code }) => {
    if (code === 'BUNDLE_END') restarted = restarted.then(restartServer);
    if (code === 'BUNDLE_END' || code === 'ERROR') firstBuilt(restarted);
  });
});

// The Host header is passed on unchanged, so the server's Origin check sees a same-origin request.
const proxy = { target: `http://${host}:${serverPort}`, ws: true };
const client = await createServer({
  configFile,
  server: { host, port: pagePort, strictPort: true, proxy: { '/api': proxy, '/socket.io': proxy, '/healthz': proxy } },
});
await client.listen();
client.printUrls();
