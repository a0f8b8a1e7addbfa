import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { fastifyStatic } from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { REGISTRATION_CLOSED } from '../../shared/protocol/accounts.ts';
import { leadsToPage, SANDBOX_PAGE, SANDBOX_POLICY } from '../../shared/protocol/pages.ts';

const PAGE = 'index.html';

/** The URLs that the client has a scene for. */
const SCENE_URLS = [
  '/',
  '/packs',
  '/packs/*',
  '/play',
  '/play/*',
  '/daily',
  '/daily/*',
  '/riddles',
  '/room/*',
  '/stats',
  '/stats/*',
  '/watch',
  '/watch/*',
  '/workshop',
  '/workshop/*',
];

/** Serves the built client: its files, and its one page at every URL that a person might open. */
export async function servePages(app: FastifyInstance, clientDir: string, registrationClosed: boolean): Promise<void> {
  // In development Vite serves the client, which may never have been built.
  if (!existsSync(join(clientDir, PAGE))) {
    app.setNotFoundHandler((_, response) => notFound(response));
    return;
  }

  const assets = join(clientDir, 'assets') + sep;
  await app.register(fastifyStatic, {
    root: clientDir,
    index: false,
    allowedPath: (path) => !path.endsWith('/'),
    cacheControl: false,
    preCompressed: true,
    setHeaders(response, file) {
      // An asset's name holds a hash of its content. Anything else may change with the next build.
      response.header('cache-control', file.startsWith(assets) ? 'public, max-age=31536000, immutable' : 'no-cache');
      if (file.startsWith(join(clientDir, SANDBOX_PAGE))) response.header('content-security-policy', SANDBOX_POLICY);
    },
  });

  async function sendPage(response: FastifyReply, options = {}) {
    if (!registrationClosed) return response.sendFile(PAGE, options);
    const page = (await readFile(join(clientDir, PAGE), 'utf8')).replace('<html', `<html ${REGISTRATION_CLOSED}`);
    return response.type('text/html; charset=utf-8').header('cache-control', 'no-cache').send(page);
  }

  for (const url of SCENE_URLS) app.get(url, (_, response) => sendPage(response));
  app.setNotFoundHandler((request, response) =>
    wantsPage(request) ? sendPage(response.code(404), { etag: false, lastModified: false }) : notFound(response),
  );
}

function wantsPage({ method, url }: FastifyRequest): boolean {
  const [path = ''] = url.split('?');
  return (method === 'GET' || method === 'HEAD') && leadsToPage(path);
}

const notFound = (response: FastifyReply) => response.code(404).type('text/plain').send('Not found');
