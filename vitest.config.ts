import { defineConfig } from 'vitest/config';
import { gameSources } from './scripts/vite/game-sources.ts';

export default defineConfig({
  plugins: [gameSources(import.meta.dirname)],
  test: {
    include: ['{client,scripts,server,shared}/**/*.test.ts'],
    // Vitest would leave one core idle, which on a small machine is half of them.
    maxWorkers: '100%',
    // A limit against hangs only: no test measures speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
