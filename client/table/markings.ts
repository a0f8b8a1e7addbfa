import { GLOW, glowRing, slot } from '../art/slots.ts';
import { ArtSprite, type Artwork } from '../stage/art-sprite.ts';
import type { Box } from '../stage/spots.ts';
import type { Stage } from '../stage/stage.ts';
import { DEPTH } from './depths.ts';
import { overlap } from './hit.ts';
import type { Layout } from './layout.ts';

/** What is drawn on the table besides cards: each pile's slot, and gold rings. */
export class Markings {
  readonly #slots: ArtSprite[] = [];
  readonly #rings: ArtSprite[] = [];

  constructor(private readonly stage: Stage) {}

  showSlots({ piles }: Layout): void {
    const marked = piles.filter(({ pile }) => pile.mark !== 'none');
    // Slots are see-through, so of several that overlap only the first is drawn.
    const shown = marked.filter(
      ({ slot: box }, index) => !marked.slice(0, index).some((other) => overlap(box, other.slot) > 0.05),
    );
    this.#match(
      this.#slots,
      DEPTH.slot,
      shown.map(({ pile, slot: box }) => [slot(pile.mark), box]),
    );
  }

  showRings(around: readonly Box[]): void {
    const grown = ({ x, y, width, height }: Box): Box => ({
      x: x - GLOW,
      y: y - GLOW,
      width: width + 2 * GLOW,
      height: height + 2 * GLOW,
    });
    this.#match(
      this.#rings,
      DEPTH.ring,
      around.map((box) => [glowRing, grown(box)]),
    );
  }

  #match(sprites: ArtSprite[], depth: number, wanted: [Artwork, Box][]): void {
    if (sprites.length + wanted.length === 0) return;
    for (const spare of sprites.splice(wanted.length)) spare.destroy();
    wanted.forEach(([artwork, box], index) => {
      const sprite = sprites[index] ?? new ArtSprite(this.stage, artwork);
      sprites[index] = sprite;
      sprite.setArtwork(artwork);
      sprite.place(box, depth);
    });
    this.stage.wake();
  }
}
