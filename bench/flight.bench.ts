// Script time per frame while cards fly. The page that is measured is in flight/.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { build, type InlineConfig, preview } from 'vite';
import { slimPhaser } from '../scripts/vite/slim-phaser.ts';
import { checkRenderer, type Renderer, withEachRenderer } from './browser.ts';
import { type Comparison, compare, interleave } from './comparison.ts';
import { type Case, FRAMES_PER_FLIGHT } from './flight/cases.ts';

const ROUNDS = { bare: 15, tenfold: 5 };
const FRAMES = { warmUp: 10 * FRAMES_PER_FLIGHT, round: 3 * FRAMES_PER_FLIGHT };
/** Small, since filling pixels takes no script but is slow without a GPU. */
const VIEWPORT = { width: 400, height: 300 };

export default async function* flight(): AsyncIterable<Comparison> {
  const outDir = mkdtempSync(join(tmpdir(), 'neko-bench-'));
  const config: InlineConfig = {
    configFile: false,
    root: join(import.meta.dirname, 'flight'),
    logLevel: 'error',
    plugins: [slimPhaser(join(import.meta.dirname, '..'))],
    build: { outDir, emptyOutDir: true },
    preview: { host: '127.0.0.1', port: 0 },
  };
  process.env.NODE_ENV = 'production';
  await build(config);
  const server = await preview(config);
  try {
    yield* withEachRenderer((browser, renderer) => measure(browser, renderer, server.resolvedUrls?.local[0] ?? ''));
  } finally {
    await server.close();
    rmSync(outDir, { recursive: true });
  }
}

async function measure(browser: Browser, renderer: Renderer, url: string): Promise<Comparison[]> {
  const page = await browser.newPage({ viewport: VIEWPORT, reducedMotion: 'no-preference', serviceWorkers: 'block' });
  await page.goto(url);
  await page.waitForFunction(() => window.flight);
  await checkRenderer(page, renderer);

  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  const scriptMs = async (): Promise<number> => {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? Number.NaN);
  };
  const run = (name: Case, frames: number, checked: boolean): Promise<void> =>
    page.evaluate((order) => window.flight.run(order.name, order.frames, order.checked), { name, frames, checked });

  const msPerFrame = async (name: Case): Promise<number> => {
    const before = await scriptMs();
    await run(name, FRAMES.round, false);
    return ((await scriptMs()) - before) / FRAMES.round;
  };

  for (const name of ['bare', 'table'] as const) await run(name, FRAMES.warmUp, true);
  const few = await interleave(ROUNDS.bare, ['bare', 'table'], msPerFrame);
  await run('tenfold', FRAMES.round, true);
  const many = await interleave(ROUNDS.tenfold, ['tenfold', 'table'], msPerFrame);

  const unit = 'ms of script a frame';
  return [
    compare({ what: '104 cards in flight, to 104 bare sprites', unit, limit: 1.5 }, few('table'), few('bare')),
    compare({ what: '1,040 cards in flight, to 104', unit, limit: 10 }, many('tenfold'), many('table')),
  ];
}
