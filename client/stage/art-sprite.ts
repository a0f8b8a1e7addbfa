import type Phaser from 'phaser';
import type { Drawing } from '../art/drawing.ts';
import type { Box } from './spots.ts';
import type { Stage } from './stage.ts';
import type { Lease } from './textures.ts';

/** A fixed drawing is fitted into its box, standing on the bottom edge. A function is drawn to the box's size. */
export type Artwork = Drawing | ((width: number, height: number) => Drawing);

/** A departure from the resting place: an offset, a stretch, a turn in degrees and an opacity. */
export interface Gesture {
  dx?: number;
  dy?: number;
  stretchX?: number;
  stretchY?: number;
  angle?: number;
  alpha?: number;
}

/** While a window is being resized, the old texture is stretched; a sharp one follows when the size has settled. */
const REDRAW_AFTER_MS = 120;

/** A Phaser image that shows a drawing at exactly the resolution of its box. */
export class ArtSprite {
  readonly #image: Phaser.GameObjects.Image;
  #box: Box = { x: 0, y: 0, width: 0, height: 0 };
  #gesture: Gesture = {};
  #drawnFor = '';
  #shown?: Lease;
  #coming?: Lease;
  #cancelRedraw?: () => void;

  constructor(
    private readonly stage: Stage,
    private artwork: Artwork,
    /** The height, as a share of the whole, that gestures turn and stretch about. */
    private readonly pivot = 1,
  ) {
    this.#image = stage.scene.add.image(0, 0, '__DEFAULT').setVisible(false);
  }

  place(box: Box, depth: number): void {
    this.#box = box;
    this.#image.setDepth(depth);
    this.#arrange();
    this.#cancelRedraw?.();
    if (this.#sizeKey() === this.#drawnFor) return;
    if (this.#shown) this.#cancelRedraw = this.stage.after(REDRAW_AFTER_MS, () => this.#draw());
    else this.#draw();
  }

  setArtwork(artwork: Artwork): void {
    const same =
      typeof artwork === 'function' || typeof this.artwork === 'function'
        ? artwork === this.artwork
        : artwork.body === this.artwork.body;
    this.artwork = artwork;
    if (!same) this.#draw();
  }

  setGesture(gesture: Gesture): void {
    this.#gesture = gesture;
    this.#arrange();
  }

  destroy(): void {
    this.#cancelRedraw?.();
    this.#image.destroy();
    this.#coming?.release();
    this.#shown?.release();
    // Its key may already be on its way.
    this.#coming = undefined;
  }

  #size(): [width: number, height: number] {
    const { width, height } = this.#box;
    if (typeof this.artwork === 'function') return [width, height];
    const scale = Math.min(width / this.artwork.width, height / this.artwork.height);
    return [this.artwork.width * scale, this.artwork.height * scale];
  }

  #sizeKey(): string {
    return this.#size()
      .map((length) => Math.round(length * devicePixelRatio))
      .join();
  }

  #draw(): void {
    const [width, height] = this.#size();
    this.#drawnFor = this.#sizeKey();
    if (width < 1 || height < 1) return;
    const drawing = typeof this.artwork === 'function' ? this.artwork(width, height) : this.artwork;
    const lease = this.stage.textures.lease(drawing, width * devicePixelRatio, height * devicePixelRatio);
    this.#coming?.release();
    this.#coming = lease;
    void lease.key.then((key) => {
      if (!key || this.#coming !== lease) return;
      this.#image.setTexture(key);
      this.#shown?.release();
      [this.#shown, this.#coming] = [lease, undefined];
      this.#arrange();
      this.stage.wake();
    });
  }

  #arrange(): void {
    const { dx = 0, dy = 0, stretchX = 1, stretchY = 1, angle = 0, alpha = 1 } = this.#gesture;
    const snap = (length: number): number => Math.round(length * devicePixelRatio) / devicePixelRatio;
    const [width, height] = this.#size().map(snap) as [number, number];
    const left = snap(this.#box.x + (this.#box.width - width) / 2);
    const top = snap(this.#box.y + this.#box.height - height);
    this.#image
      .setVisible(this.#shown !== undefined && width > 0 && height > 0)
      .setOrigin(0.5, this.pivot)
      .setPosition(left + width / 2 + dx, top + height * this.pivot + dy)
      .setDisplaySize(width * stretchX, height * stretchY)
      .setAngle(angle)
      .setAlpha(alpha);
  }
}
