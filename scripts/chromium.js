import { findProgram } from './programs.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

const UNWANTED = [
  // Each new window would start a renderer for the address bar's pop-ups, at half a second of CPU a test.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'PreloadTopChromeWebUI',
  // The flag replaces Playwright's own, so these repeat what matters of that.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'Translate',
];

/** The browser named by `CHROMIUM`, or the first one on PATH. Without either, Playwright uses its own. */
export const findChromium = () => process.env.CHROMIUM || findProgram(NAMES);

/**
 * Without a GPU, WebGL runs at a few frames a second, so tests use Phaser's Canvas renderer unless they ask for it.
 * @returns {import('@playwright/test').LaunchOptions}
 */
export function launchOptions({ webgl = false } = {}) {
  const executablePath = findChromium();
  return {
    ...(executablePath ? { executablePath } : { channel: 'chromium' }),
    args: [`--disable-features=${UNWANTED.join()}`, ...(webgl ? [] : ['--disable-3d-apis', '--disable-gpu'])],
  };
}
