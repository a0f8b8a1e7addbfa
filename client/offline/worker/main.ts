// The service worker. A newer one waits until every tab has closed, so it never takes files from a game in play.
// Meanwhile the older one serves both builds, as they share a cache.
import { leadsToPage, SANDBOX_PAGE, SANDBOX_POLICY } from '../../../shared/protocol/pages.ts';
import type { Contents } from './contents.ts';
import { FIXTURES, keepAsset, kept, PAGE, refreshPage, stock, sweep } from './shelf.ts';

declare const self: ServiceWorkerGlobalScope;
declare const CONTENTS: Contents;

/** How long the server has to answer before the kept copy is shown. */
const PATIENCE_MS = 3000;

self.addEventListener('install', (event) => event.waitUntil(stock(CONTENTS)));

self.addEventListener('activate', (event) => {
  const isNewest = (): boolean => !self.registration.installing && !self.registration.waiting;
  event.waitUntil(Promise.all([self.clients.claim(), sweep(CONTENTS, isNewest)]));
});

// All else, such as the API and the build's id, goes to the network untouched.
self.addEventListener('fetch', (event) => {
  const { method, mode, url } = event.request;
  const { origin, pathname } = new URL(url);
  if (method !== 'GET' || origin !== location.origin) return;
  if (pathname.startsWith('/assets/')) event.respondWith(asset(event, pathname));
  else if (pathname === `/${SANDBOX_PAGE}`) event.respondWith(sandboxPage(pathname));
  else if (FIXTURES.includes(pathname)) event.respondWith(freshOrKept(fetch(event.request), pathname));
  else if (mode === 'navigate' && leadsToPage(pathname)) event.respondWith(page(event));
});

async function asset(event: FetchEvent, path: string): Promise<Response> {
  const copy = await kept(path);
  if (copy) return copy;
  const response = await fetch(event.request);
  event.waitUntil(keepAsset(path, response.clone()));
  return response;
}

/** This header is all that takes the frame's origin away, so it is not left to a proxy. */
async function sandboxPage(path: string): Promise<Response> {
  const { body, status } = (await kept(path)) ?? (await fetch(path));
  const headers = { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': SANDBOX_POLICY };
  return new Response(body, { status, headers });
}

function page(event: FetchEvent): Promise<Response> {
  const fresh = fetch(event.request);
  event.waitUntil(fresh.then((response) => refreshPage(response.clone())).catch(() => {}));
  return freshOrKept(fresh, PAGE);
}

/** A proxy with no server behind it answers 404 or 5xx. Its redirects and requests for a password are let through. */
async function freshOrKept(fresh: Promise<Response>, path: string): Promise<Response> {
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  if (response && response.status !== 404 && response.status < 500) return response;
  return (await kept(path)) ?? fresh;
}
