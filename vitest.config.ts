import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{client,server,shared}/**/*.test.ts'],
    // A limit against hangs only: no test measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
