import { type Face, faceCode, SUITS } from '../../shared/solitaire/engine/card.ts';
import { cardBack, cardFace } from '../art/deck.ts';
import { type Drawing, drawing } from '../art/drawing.ts';
import { SHADOW } from '../art/palette.ts';
import { box, transformed } from '../art/shapes.ts';
import { CARD_BACKS } from '../settings/looks.ts';
import { settings } from '../settings/settings.ts';
import type { Stage } from '../stage/stage.ts';
import { type Lease, MAX_TEXTURE } from '../stage/textures.ts';
import { CARD_SHAPE } from './layout.ts';

export const BACK = 'back';
const COLUMNS = 9;
/** Narrower cards show one big suit in place of pips. */
const COMPACT_BELOW = 72;
const MARGIN = 0.04;
const REDRAW_AFTER_MS = 120;

/** A texture with a frame per face, named by its code, and one named `BACK`. A frame has a margin for its shadow. */
export interface Sheet {
  readonly key: string;
  /** The card's own size within a frame, in the texture's pixels. */
  readonly width: number;
  readonly height: number;
}

/** Keeps the whole deck on one texture, drawn at the size that it is shown times the screen's density. */
export class DeckTexture {
  #wanted = '';
  #shown?: Lease;
  #coming?: Lease;
  #cancelRedraw?: () => void;

  constructor(
    private readonly stage: Stage,
    private readonly ready: (sheet: Sheet) => void,
  ) {}

  fit(cardWidth: number): void {
    const { fourColour, cardBack: back } = settings.peek();
    const wanted = [cardWidth, devicePixelRatio, fourColour, back].join();
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    this.#cancelRedraw?.();
    if (this.#shown) this.#cancelRedraw = this.stage.after(REDRAW_AFTER_MS, () => void this.#draw(cardWidth));
    else void this.#draw(cardWidth);
  }

  async #draw(cardWidth: number): Promise<void> {
    const widest = Math.floor(MAX_TEXTURE / COLUMNS / (1 + 2 * MARGIN)) - 4;
    const width = Math.min(widest, Math.round(cardWidth * devicePixelRatio));
    const height = Math.round(width * CARD_SHAPE);
    const margin = Math.ceil(width * MARGIN) + 1;
    const [cellWidth, cellHeight] = [width + 2 * margin, height + 2 * margin];
    const cells = pictures(cardWidth < COMPACT_BELOW).map(([name, picture], index) => ({
      name,
      picture,
      x: (index % COLUMNS) * cellWidth,
      y: Math.floor(index / COLUMNS) * cellHeight,
    }));
    const sheet = drawing(
      [0, 0, COLUMNS * cellWidth, Math.ceil(cells.length / COLUMNS) * cellHeight],
      ...cells.map(({ picture, x, y }) =>
        transformed(
          `translate(${x + margin} ${y + margin}) scale(${width / picture.width} ${height / picture.height})`,
          box([0, 1, 100, 141.5, 8], SHADOW),
          picture.body,
        ),
      ),
    );

    this.#coming?.release();
    const lease = this.stage.textures.lease(sheet, sheet.width, sheet.height);
    this.#coming = lease;
    const key = await lease.key;
    if (!key || this.#coming !== lease) return;
    const texture = this.stage.scene.textures.get(key);
    for (const { name, x, y } of cells) if (!texture.has(name)) texture.add(name, 0, x, y, cellWidth, cellHeight);
    this.ready({ key, width, height });
    this.#shown?.release();
    [this.#shown, this.#coming] = [lease, undefined];
  }
}

function pictures(compact: boolean): [name: string, picture: Drawing][] {
  const { fourColour, cardBack: back } = settings.peek();
  const faces = SUITS.flatMap((suit) => Array.from({ length: 13 }, (_, index): Face => ({ rank: index + 1, suit })));
  return [
    [BACK, cardBack(CARD_BACKS[back])],
    ...faces.map((face): [string, Drawing] => [
      faceCode(face),
      cardFace(face.rank, face.suit, { fourColour, compact }),
    ]),
  ];
}
