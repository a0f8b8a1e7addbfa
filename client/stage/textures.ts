import type Phaser from 'phaser';
import { type Drawing, toSvg } from '../art/drawing.ts';

/** The largest texture side that every WebGL device takes. */
export const MAX_TEXTURE = 4096;

/** A share in a texture. `key` resolves to null if the share was released before the drawing was ready. */
export interface Lease {
  readonly key: Promise<string | null>;
  release(): void;
}

interface Entry {
  readonly key: string;
  readonly ready: Promise<void>;
  users: number;
}

let made = 0;

/** Turns drawings into textures at an exact pixel size. Equal drawings share one, which ends with its last user. */
export class Textures {
  readonly #entries = new Map<string, Entry>();

  constructor(
    private readonly manager: Phaser.Textures.TextureManager,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener('abort', () => {
      for (const svg of [...this.#entries.keys()]) this.#drop(svg);
    });
  }

  lease(drawing: Drawing, pixelWidth: number, pixelHeight: number): Lease {
    const shrink = Math.min(1, MAX_TEXTURE / Math.max(pixelWidth, pixelHeight));
    const whole = (length: number): number => Math.max(1, Math.round(length * shrink));
    const svg = toSvg(drawing, whole(pixelWidth), whole(pixelHeight));
    const entry = this.#entries.get(svg) ?? this.#make(svg);
    entry.users++;
    let held = true;
    return {
      key: entry.ready.then(() => (held && !this.signal.aborted ? entry.key : null)),
      release: () => {
        if (held && --entry.users === 0) this.#drop(svg);
        held = false;
      },
    };
  }

  /** Resolves when every drawing leased so far is ready, or has failed. */
  async settled(): Promise<void> {
    await Promise.allSettled([...this.#entries.values()].map(({ ready }) => ready));
  }

  #make(svg: string): Entry {
    const key = `art-${++made}`;
    const ready = rasterise(svg).then((canvas) => {
      const wanted = this.#entries.get(svg)?.key === key && !this.signal.aborted;
      // `addCanvas` would read every pixel back; `addImage` takes a canvas too, though its type does not say so.
      if (wanted) this.manager.addImage(key, canvas as unknown as HTMLImageElement);
    });
    const entry = { key, ready, users: 0 };
    this.#entries.set(svg, entry);
    return entry;
  }

  #drop(svg: string): void {
    const key = this.#entries.get(svg)?.key;
    this.#entries.delete(svg);
    if (key && this.manager.exists(key)) this.manager.remove(key);
  }
}

async function rasterise(svg: string): Promise<HTMLCanvasElement> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error('A drawing is not valid SVG.'));
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  });
  const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
  // This keeps the pixels off the GPU, so that a lost context can be refilled from them.
  canvas.getContext('2d', { willReadFrequently: true })?.drawImage(image, 0, 0);
  return canvas;
}
