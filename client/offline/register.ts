import { outdated } from '../app/upgrade.ts';

const SCRIPT = '/service-worker.js';

/** There is none over plain HTTP, except on localhost, and a browser that blocks storage throws on being asked. */
function container(): ServiceWorkerContainer | undefined {
  try {
    return import.meta.env.PROD ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
}

/** Whether this page's requests pass through the service worker. */
export const hasServiceWorker = (): boolean => Boolean(container()?.controller);

/** Has the service worker fetch this build, or a newer one. If that fails, the next call carries on from there. */
async function keepForOffline(): Promise<void> {
  try {
    const registration = await container()?.register(SCRIPT);
    if (registration?.active) await registration.update();
  } catch {
    // The parlour works as well without it, while there is a network.
  }
}

/** Fonts are kept as they pass through the worker, which those of the first visit's first scene did not. */
function passFontsThrough(): void {
  for (const { name } of performance.getEntriesByType('resource')) {
    if (name.endsWith('.woff2')) fetch(name).catch(() => {});
  }
}

export function startKeepingForOffline(): void {
  container()?.addEventListener('controllerchange', passFontsThrough);
  addEventListener('online', keepForOffline);
  outdated.subscribe((is) => void (is && keepForOffline()));
  void keepForOffline();
}
