import type Phaser from 'phaser';
import { faceCode } from '../../shared/solitaire/engine/card.ts';
import type { CardView } from '../../shared/solitaire/engine/snapshot.ts';
import { BACK, type Sheet } from './deck-texture.ts';
import { endsAt, landsAt, leavesAt, type Plan, type Pose, poseAt, restingAt } from './motion.ts';

const LIFTED = 0.05;
const POP = { size: 0.08, ms: 300 };

/** One card's picture, and the plan that it is following. */
export class CardSprite {
  /** The pile that it is on, or on its way to. */
  pile = '';
  held = false;
  /** Between two piles, or sliding back from a drag. A fan that only closes up stays on the table. */
  travelling = false;
  plan: Plan;
  readonly #image: Phaser.GameObjects.Image;
  readonly #face: string;
  #popsAt = -Infinity;
  /** The plan and sheet of the last drawing, if that showed the card at rest: it need not be drawn again. */
  #restingAs?: { plan: Plan; sheet: Sheet };

  constructor(scene: Phaser.Scene, card: CardView, pose: Pose) {
    this.#image = scene.add.image(0, 0, '__DEFAULT').setVisible(false);
    this.#face = faceCode(card);
    this.plan = restingAt(pose);
  }

  /** Swells for a moment when it lands. */
  pop(): void {
    this.#popsAt = landsAt(this.plan);
    this.#restingAs = undefined;
  }

  isStill(now: number): boolean {
    return now >= endsAt(this.plan) && now >= this.#popsAt + POP.ms;
  }

  isWaiting(now: number): boolean {
    return now < leavesAt(this.plan);
  }

  isInFlight(now: number): boolean {
    return this.travelling && now < landsAt(this.plan);
  }

  /** Phaser sorts the whole display list whenever a depth is set, even to the same value. */
  setDepth(depth: number): void {
    if (this.#image.depth !== depth) this.#image.setDepth(depth);
  }

  draw(sheet: Sheet, now: number, visible: boolean): void {
    const image = this.#image.setVisible(visible);
    if (this.#restingAs?.plan === this.plan && this.#restingAs.sheet === sheet) return;
    this.#restingAs = this.isStill(now) ? { plan: this.plan, sheet } : undefined;

    const { x, y, width, angle, face, lift, alpha } = poseAt(this.plan, now);
    const frame = face > 0.5 ? this.#face : BACK;
    if (image.texture.key !== sheet.key || image.frame.name !== frame) image.setTexture(sheet.key, frame);

    // On whole device pixels, a card at rest is copied from the sheet with no blur.
    const density = devicePixelRatio;
    const scale = Math.round(width * density) / sheet.width / density;
    const popping = (now - this.#popsAt) / POP.ms;
    const swell = 1 + LIFTED * lift + (popping > 0 && popping < 1 ? POP.size * Math.sin(Math.PI * popping) : 0);
    image
      .setPosition(
        Math.round(x * density) / density + (sheet.width * scale) / 2,
        Math.round(y * density) / density + (sheet.height * scale) / 2,
      )
      .setScale(scale * swell * Math.abs(Math.cos(Math.PI * face)), scale * swell)
      .setAngle(angle)
      .setAlpha(alpha);
  }

  destroy(): void {
    this.#image.destroy();
  }
}
