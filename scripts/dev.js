// Vite serves the client with hot reload and proxies to the real server, which restarts when its source changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createBuilder, createServer } from 'vite';
import { root } from './stamp.js';

const port = Number(process.env.PORT ?? 3000);
const serverPort = port + 1;
const configFile = `${root}vite.config.ts`;
const outDir = `${root}node_modules/.cache/dev/server`;

/** @type {import('node:child_process').ChildProcess | undefined} */
let server;

async function restartServer() {
  if (server?.kill()) await once(server, 'exit');
  server = spawn(process.execPath, [`${outDir}/main.js`, 'serve'], {
    env: { ...process.env, HOST: '127.0.0.1', PORT: String(serverPort) },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

const builder = await createBuilder({
  configFile,
  logLevel: 'warn',
  environments: { ssr: { build: { outDir, watch: {} } } },
});
const watcher = builder.environments.ssr && (await builder.build(builder.environments.ssr));
if (watcher && 'on' in watcher) {
  watcher.on('event', async (event) => {
    if (event.code === 'BUNDLE_END') await restartServer();
  });
}
process.on('exit', () => server?.kill());

// The Host header is passed on unchanged, so the server's Origin check sees a same-origin request.
const proxy = { target: `http://127.0.0.1:${serverPort}`, ws: true };
const client = await createServer({
  configFile,
  server: {
    host: '127.0.0.1',
    port,
    strictPort: true,
    proxy: { '/api': proxy, '/socket.io': proxy, '/healthz': proxy },
  },
});
await client.listen();
client.printUrls();
