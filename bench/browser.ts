import { type Browser, chromium, type Page } from '@playwright/test';
import { launchOptions } from '../scripts/chromium.js';
import type { Comparison } from './comparison.ts';

/** Players have WebGL. Phaser falls back on Canvas where it is missing. */
const RENDERERS = ['WebGL', 'Canvas'] as const;
export type Renderer = (typeof RENDERERS)[number];

/** Call it once the game has started: a canvas that WebGL has taken gives no 2D context. */
export async function checkRenderer(page: Page, wanted: Renderer): Promise<void> {
  const is2d = await page.locator('#game canvas').evaluate((canvas: HTMLCanvasElement) => !!canvas.getContext('2d'));
  if (is2d !== (wanted === 'Canvas')) throw new Error(`This browser did not give Phaser ${wanted}.`);
}

/** Runs `bench` in a fresh Chromium for each renderer, and names the renderer in what it yields. */
export async function* withEachRenderer(
  bench: (browser: Browser, renderer: Renderer) => Promise<Comparison[]>,
): AsyncIterable<Comparison> {
  for (const renderer of RENDERERS) {
    const browser = await chromium.launch(launchOptions({ webgl: renderer === 'WebGL' }));
    try {
      for (const found of await bench(browser, renderer)) yield { ...found, what: `${renderer}: ${found.what}` };
    } finally {
      await browser.close();
    }
  }
}
