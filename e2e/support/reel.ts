import { writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import gifenc from 'gifenc';
import { PNG } from 'pngjs';

const { GIFEncoder, applyPalette, quantize } = gifenc;

const FRAME_MS = 50;
/** The last colour of each palette lets the frame before show through. */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

/** Films pages a frame at a time on their own stopped clocks, so that a slow machine makes the same film. */
export class Reel {
  readonly #frames: { png: Buffer; ms: number }[] = [];

  async film(page: Page, ms: number, eachFrame?: (share: number) => Promise<unknown>) {
    const count = Math.ceil(ms / FRAME_MS);
    for (let frame = 1; frame <= count; frame++) {
      await eachFrame?.(frame / count);
      await page.clock.runFor(FRAME_MS);
      await this.hold(page, FRAME_MS);
    }
  }

  /** One frame, shown for this long. */
  async hold(page: Page, ms: number) {
    const png = await page.screenshot({ animations: 'disabled', caret: 'initial' });
    const last = this.#frames.at(-1);
    if (last?.png.equals(png)) last.ms += ms;
    else this.#frames.push({ png, ms });
  }

  /** Each frame stores only the pixels that differ from the one before. */
  save(path: string) {
    const gif = GIFEncoder();
    let before: Uint32Array | undefined;
    for (const { png, ms } of this.#frames) {
      const { width, height, data } = PNG.sync.read(png);
      const bytes = new Uint8Array(data);
      const pixels = new Uint32Array(bytes.buffer);
      const changed = pixels.filter((pixel, at) => pixel !== before?.[at]);
      const palette = quantize(new Uint8Array(changed.buffer), UNCHANGED);
      const indices = applyPalette(bytes, palette).map((index, at) =>
        pixels[at] === before?.[at] ? UNCHANGED : index,
      );
      while (palette.length <= UNCHANGED) palette.push([0, 0, 0]);
      const frame = { palette, delay: ms, transparent: true, transparentIndex: UNCHANGED, dispose: KEEP_FRAME };
      gif.writeFrame(indices, width, height, frame);
      before = pixels;
    }
    gif.finish();
    writeFileSync(path, gif.bytes());
  }
}
