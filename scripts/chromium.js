import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** The browser named by `CHROMIUM`, or the first one on PATH. Without either, Playwright uses its own. */
export function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * Without a GPU, WebGL runs at a few frames a second, so tests use Phaser's Canvas renderer unless they ask for it.
 * @returns {import('@playwright/test').LaunchOptions}
 */
export function launchOptions({ webgl = false } = {}) {
  const executablePath = findChromium();
  return {
    ...(executablePath ? { executablePath } : { channel: 'chromium' }),
    args: webgl ? [] : ['--disable-3d-apis', '--disable-gpu'],
  };
}
