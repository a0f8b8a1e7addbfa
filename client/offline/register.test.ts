import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

test('a browser that throws when asked for its service worker has none', async () => {
  vi.stubEnv('PROD', true);
  vi.stubGlobal('document', { querySelector: () => null });
  const { hasServiceWorker } = await import('./register.ts');

  vi.stubGlobal('navigator', { serviceWorker: { controller: {} } });
  expect(hasServiceWorker()).toBe(true);
  vi.stubGlobal('navigator', {
    get serviceWorker() {
      throw new DOMException('The operation is insecure.', 'SecurityError');
    },
  });
  expect(hasServiceWorker()).toBe(false);
});
