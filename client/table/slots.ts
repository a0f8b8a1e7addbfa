import { slot } from '../art/slots.ts';
import { ArtSprite } from '../stage/art-sprite.ts';
import { motionPace } from '../stage/reduced-motion.ts';
import type { Box } from '../stage/spots.ts';
import type { Stage } from '../stage/stage.ts';
import { DEPTH } from './depths.ts';
import { overlap } from './hit.ts';
import type { PileLayout } from './layout.ts';
import { changesUntil, landsAt, type Plan, type Pose, poseAt, restingAt, send } from './motion.ts';

/** The sprite is drawn for `box`, where it will rest, and `plan` says where it is on the way. */
type Slot = { sprite: ArtSprite; box: Box; plan: Plan };

const poseOf = ({ x, y, width }: Box, alpha: number): Pose => ({ x, y, width, angle: 0, face: 1, lift: 0, alpha });

/** The outline under each pile. It travels as its cards do, and fades in and out with its pile. */
export class Slots {
  readonly #byPile = new Map<string, Slot>();
  #stopMoving?: () => void;

  constructor(private readonly stage: Stage) {}

  show(piles: readonly PileLayout[], glide: boolean): void {
    const marked = piles.filter(({ pile }) => pile.mark !== 'none');
    // Slots are see-through, so of several that overlap only the first is drawn.
    const shown = marked.filter(
      ({ slot: box }, index) => !marked.slice(0, index).some((other) => overlap(box, other.slot) > 0.05),
    );
    const now = performance.now();
    const aim = (each: Slot, alpha: number): void => {
      const pose = poseOf(each.box, alpha);
      each.plan = glide ? send(each.plan, pose, now, { pace: motionPace() }) : restingAt(pose);
    };
    const leaving = new Map(this.#byPile);
    for (const { pile, slot: box } of shown) {
      const artwork = slot(pile.mark);
      const each = leaving.get(pile.id) ?? {
        sprite: new ArtSprite(this.stage, artwork),
        box,
        plan: restingAt(poseOf(box, 0)),
      };
      leaving.delete(pile.id);
      this.#byPile.set(pile.id, each);
      each.box = box;
      each.sprite.setArtwork(artwork);
      each.sprite.place(box, DEPTH.slot);
      aim(each, 1);
    }
    for (const each of leaving.values()) aim(each, 0);
    this.#stopMoving?.();
    if (this.#draw(now)) this.#stopMoving = this.stage.animate((later) => this.#draw(later));
    this.stage.wake();
  }

  #draw(now: number): boolean {
    let moving = false;
    for (const [id, { sprite, box, plan }] of this.#byPile) {
      const { x, y, width, alpha } = poseAt(plan, now);
      const still = now >= Math.max(landsAt(plan), changesUntil(plan));
      moving ||= !still;
      // A sprite stretches about the middle of its foot.
      const stretch = width / box.width;
      const [dx, dy] = [x - box.x + (width - box.width) / 2, y - box.y + (stretch - 1) * box.height];
      sprite.setGesture({ dx, dy, stretchX: stretch, stretchY: stretch, alpha });
      if (still && alpha === 0) {
        sprite.destroy();
        this.#byPile.delete(id);
      }
    }
    if (!moving) this.#stopMoving?.();
    return moving;
  }
}
