// The CPU that the whole browser spends on the real table, with its clock running, while nobody plays.
import { setTimeout as wait } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import type Phaser from 'phaser';
import { Parlour } from '../e2e/support/server.ts';
import { checkRenderer, type Renderer, withEachRenderer } from './browser.ts';
import { type Comparison, compare, interleave } from './comparison.ts';

const ROUNDS = 5;
/** The system counts CPU time in steps of 10 ms, so the idle spell must be the longer. */
const SPELL_MS = { idle: 5000, awake: 2000 };
/** Frames that were queued for drawing take a moment to drain. */
const SETTLE_MS = 1000;

declare global {
  interface Window {
    Phaser: typeof Phaser;
    keepAwake?(awake: boolean): void;
  }
}

export default async function* idle(): AsyncIterable<Comparison> {
  const parlour = await new Parlour().start();
  try {
    yield* withEachRenderer((browser, renderer) => measure(browser, renderer, parlour.url));
  } finally {
    await parlour.dispose();
  }
}

/** Catches the game's loop as it next falls asleep, and from then on offers `keepAwake`. */
function catchLoop(): void {
  const { prototype } = window.Phaser.Core.TimeStep;
  const { sleep } = prototype;
  let kept = false;
  prototype.sleep = function (this: Phaser.Core.TimeStep) {
    if (!kept) sleep.call(this);
    window.keepAwake = (awake) => {
      kept = awake;
      this.wake();
    };
  };
}

async function startGame(page: Page, url: string): Promise<void> {
  await page.goto(`${url}/play/klondike/1`);
  const stock = await page.locator('[data-pile="stock"]').boundingBox();
  if (!stock) throw new Error('The table has no stock.');
  await page.mouse.click(stock.x + stock.width / 2, stock.y + stock.height / 2);
  await page.locator('[data-pile="waste"] [data-card]').waitFor({ state: 'attached' });
  await page.evaluate(catchLoop);
  await page.mouse.click(stock.x + stock.width / 2, stock.y + stock.height / 2);
  await page.waitForFunction(() => window.keepAwake);
}

async function measure(browser: Browser, renderer: Renderer, url: string): Promise<Comparison[]> {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'no-preference',
    serviceWorkers: 'block',
  });
  await startGame(page, url);
  await checkRenderer(page, renderer);
  const system = await browser.newBrowserCDPSession();
  const cpuMs = async (): Promise<number> => {
    const { processInfo } = await system.send('SystemInfo.getProcessInfo');
    return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  const clock = (): Promise<string | null> => page.locator('[data-figure="time"] dd').textContent();

  const samples = await interleave(ROUNDS, ['awake', 'idle'], async (state) => {
    await page.evaluate((awake) => window.keepAwake?.(awake), state === 'awake');
    const shown = await clock();
    await wait(SETTLE_MS);
    const [before, began] = [await cpuMs(), performance.now()];
    await wait(SPELL_MS[state]);
    const share = ((await cpuMs()) - before) / (performance.now() - began);
    if ((await clock()) === shown) throw new Error('The table’s clock is not running.');
    return 100 * share;
  });
  const about = { what: 'an idle table, to the same table kept awake', unit: '% of a core', limit: 0.05 };
  return [compare(about, samples('idle'), samples('awake'))];
}
