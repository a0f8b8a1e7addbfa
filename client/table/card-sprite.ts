import type Phaser from 'phaser';
import { faceCode } from '../../shared/solitaire/engine/card.ts';
import type { CardView } from '../../shared/solitaire/engine/snapshot.ts';
import { BACK, type Sheet } from './deck-texture.ts';
import { changesUntil, landsAt, leavesAt, type Plan, type Pose, poseAt, restingAt, travelledTo } from './motion.ts';

const LIFTED = 0.05;
const POP = { size: 0.08, ms: 300 };

/** One card's picture, and the plan that it is following. */
export class CardSprite {
  /** The pile that it is on, or on its way to. */
  pile = '';
  held = false;
  /** Between two piles, or sliding back from a drag. A fan that only closes up stays on the table. */
  travelling = false;
  readonly #image: Phaser.GameObjects.Image;
  readonly #face: string;
  #plan!: Plan;
  #popsAt = -Infinity;
  // The plan's moments, worked out once, since every frame asks for them.
  #leavesAt = -Infinity;
  #landsAt = -Infinity;
  #changesUntil = -Infinity;
  /** What had ended by the last drawing need not be drawn again. */
  #drawnAt = -Infinity;
  #sheet?: Sheet;
  #scale = 0;

  constructor(scene: Phaser.Scene, card: CardView, pose: Pose) {
    this.#image = scene.add.image(0, 0, '__DEFAULT').setVisible(false);
    this.#face = faceCode(card);
    this.plan = restingAt(pose);
  }

  get plan(): Plan {
    return this.#plan;
  }

  set plan(plan: Plan) {
    this.#plan = plan;
    this.#leavesAt = leavesAt(plan);
    this.#landsAt = landsAt(plan);
    this.#changesUntil = Math.max(changesUntil(plan), this.#popsAt + POP.ms);
    this.#drawnAt = -Infinity;
  }

  /** Swells for a moment when it lands. */
  pop(): void {
    this.#popsAt = this.#landsAt;
    this.#changesUntil = Math.max(this.#changesUntil, this.#popsAt + POP.ms);
  }

  isStill(now: number): boolean {
    return now >= this.#landsAt && now >= this.#changesUntil;
  }

  isWaiting(now: number): boolean {
    return now < this.#leavesAt;
  }

  isInFlight(now: number): boolean {
    return this.travelling && now < this.#landsAt;
  }

  /** Phaser sorts the whole display list whenever a depth is set, even to the same value. */
  setDepth(depth: number): void {
    if (this.#image.depth !== depth) this.#image.setDepth(depth);
  }

  /** `density` is the screen's. Most cards in motion only travel, and for those only the place is set. */
  draw(sheet: Sheet, density: number, now: number, visible: boolean): void {
    this.#image.setVisible(visible);
    const changing = sheet !== this.#sheet || this.#drawnAt <= this.#changesUntil;
    const moving = this.#drawnAt <= this.#landsAt;
    this.#sheet = sheet;
    this.#drawnAt = now;
    if (changing) this.#drawLook(sheet, density, now);
    if (!changing && !moving) return;

    // On whole device pixels, a card at rest is copied from the sheet with no blur.
    this.#image.setPosition(
      Math.round(travelledTo(this.#plan.x, now) * density) / density + (sheet.width * this.#scale) / 2,
      Math.round(travelledTo(this.#plan.y, now) * density) / density + (sheet.height * this.#scale) / 2,
    );
  }

  #drawLook(sheet: Sheet, density: number, now: number): void {
    const image = this.#image;
    const { width, angle, face, lift, alpha } = poseAt(this.#plan, now);
    const frame = face > 0.5 ? this.#face : BACK;
    if (image.texture.key !== sheet.key || image.frame.name !== frame) image.setTexture(sheet.key, frame);

    this.#scale = Math.round(width * density) / sheet.width / density;
    const popping = (now - this.#popsAt) / POP.ms;
    const swell = 1 + LIFTED * lift + (popping > 0 && popping < 1 ? POP.size * Math.sin(Math.PI * popping) : 0);
    image
      .setScale(this.#scale * swell * Math.abs(Math.cos(Math.PI * face)), this.#scale * swell)
      .setAngle(angle)
      .setAlpha(alpha);
  }

  destroy(): void {
    this.#image.destroy();
  }
}
