// The offline copy. An asset's name holds a hash of its content, so builds share one cache without clashing, and the
// page that is kept says which of them opens offline.
import { SANDBOX_PAGE } from '../../../shared/protocol/pages.ts';
import type { Contents } from './contents.ts';

const CACHE = 'neko-parlour';
export const PAGE = '/';

/** The files that keep their names from build to build, besides the page. */
export const FIXTURES = [`/${SANDBOX_PAGE}`, '/icon.svg', '/icons/192.png', '/manifest.webmanifest'];

/** A browser that refuses its storage has nothing kept. */
export const kept = (path: string): Promise<Response | undefined> =>
  caches.match(path, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

const keep = async (path: string, response: Response): Promise<void> => (await caches.open(CACHE)).put(path, response);

/** A proxy may answer for any file with a page of its own, and call that a success. */
function isGenuine(path: string, { status, redirected, headers }: Response): boolean {
  const isHtml = headers.get('content-type')?.startsWith('text/html') ?? false;
  return status === 200 && !redirected && isHtml === (path === PAGE || path.endsWith('.html'));
}

async function download(path: string): Promise<Response> {
  const response = await fetch(path);
  if (!isGenuine(path, response)) throw new Error(`${path} was not served: status ${response.status}.`);
  return response;
}

const buildOf = async (page?: Response): Promise<string | undefined> =>
  /<meta name="build" content="(\w*)"/.exec((await page?.clone().text()) ?? '')?.[1];

/** Fetches what is missing of a build. Its page goes in last, so until all is there the last build still opens. */
export async function stock({ build, ahead }: Contents): Promise<void> {
  // Two at a time, to leave the line to the player.
  const waiting = ahead.values();
  const fetchInTurn = async (): Promise<void> => {
    for (const path of waiting) if (!(await kept(path))) await keep(path, await download(path));
  };
  await Promise.all([fetchInTurn(), fetchInTurn()]);
  const fixtures = await Promise.all(FIXTURES.map(async (path) => [path, await download(path)] as const));
  const page = await download(PAGE);
  if ((await buildOf(page)) !== build) throw new Error('The server has moved on to another build.');
  for (const [path, response] of fixtures) await keep(path, response);
  await keep(PAGE, page);
}

export async function keepAsset(path: string, response: Response): Promise<void> {
  if (isGenuine(path, response)) await keep(path, response);
}

/** The page and its headers follow the server's settings too, which can change with no new build. */
export async function refreshPage(page: Response): Promise<void> {
  const build = isGenuine(PAGE, page) && (await buildOf(page));
  if (build && build === (await buildOf(await kept(PAGE)))) await keep(PAGE, page);
}

/** Removes the files of every other build, for as long as `mayGoOn`. */
export async function sweep({ ahead, whenUsed }: Contents, mayGoOn: () => boolean): Promise<void> {
  const wanted = new Set([PAGE, ...FIXTURES, ...ahead, ...whenUsed]);
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    if (!wanted.has(new URL(request.url).pathname) && mayGoOn()) await cache.delete(request);
  }
}
