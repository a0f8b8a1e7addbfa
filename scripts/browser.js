// Makes sure that the browser tests have a Chromium to drive, and says so if they have no Firefox.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from './chromium.js';
import { findFirefox } from './firefox.js';

const available = () => existsSync(findChromium() ?? chromium.executablePath());

if (!available() && !process.env.CHROMIUM) {
  console.log('No Chromium on PATH: installing Playwright’s own…');
  spawnSync('npx playwright install --no-shell chromium', { stdio: 'inherit', shell: true });
}
if (!available()) {
  console.error(
    'The browser tests need Chromium. Install it (Debian: `sudo apt install chromium`), ' +
      'or set CHROMIUM to the full path of a Chrome or Chromium program.',
  );
  process.exit(1);
}
if (!findFirefox()) console.log('No Firefox on PATH or in FIREFOX: the tests in Firefox are skipped.');
