import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'tests', testIgnore: 'pictures/**' },
    { name: 'pictures', testMatch: 'pictures/**' },
  ],
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Limits against hangs only: no test measures speed.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
    launchOptions: launchOptions(),
    screenshot: 'only-on-failure',
  },
});
