// Turns places in card sizes into pixels, with the largest cards that keep everything inside the area.
import type { Point } from '../../shared/solitaire/engine/api.ts';
import type { Arrangement, PileView } from '../../shared/solitaire/engine/snapshot.ts';
import type { Box } from '../stage/spots.ts';
import { largest, reach, type Span, spaceOut } from './axis.ts';
import { fanOut, loosest, reserved, tightest } from './fan.ts';
import { mirrored } from './mirror.ts';

export const CARD_SHAPE = 7 / 5;
const WIDEST_CARD = 180;
const COLUMN_GAP = { least: 0.07, most: 0.2 };
const ROW_GAP = 0.11;
/** An area narrower than this is an upright phone, however much of its height the browser's bars take. */
const UPRIGHT_BELOW = 450;
/** Unless it is flatter than this, as when it shares the phone with a console. */
const FLATTEST_UPRIGHT = 0.85;
/** An area lower than this is a phone on its side. */
const SIDEWAYS_BELOW = 480;

export interface PileLayout {
  readonly pile: PileView;
  readonly slot: Box;
  /** One for each of the pile's cards. */
  readonly cards: readonly Box[];
}

export interface Layout {
  readonly area: Box;
  readonly cardWidth: number;
  readonly cardHeight: number;
  /** Later piles lie over earlier ones. */
  readonly piles: readonly PileLayout[];
}

export function arrangementFor({ width, height }: Pick<Box, 'width' | 'height'>): Arrangement {
  if (height > width * 1.15 || (width < UPRIGHT_BELOW && height > width * FLATTEST_UPRIGHT)) return 'upright';
  return height < SIDEWAYS_BELOW && width > height * 1.6 ? 'sideways' : 'at';
}

export function layOut(piles: readonly PileView[], area: Box, leftHanded = false): Layout {
  const arrangement = arrangementFor(area);
  const places = leftHanded ? mirrored(piles, arrangement) : piles.map((pile) => pile.places[arrangement]);
  const rowsFor = (slack: number): Span[] => spansOf(piles, places, 1, slack);
  const columns = spansOf(piles, places, 0, 0);

  const byWidth = area.width / spaceOut(columns, COLUMN_GAP.least).length;
  const byHeight = Math.floor(area.height / spaceOut(rowsFor(0), ROW_GAP).length) / CARD_SHAPE;
  const cardWidth = Math.max(1, Math.floor(Math.min(byWidth, byHeight, WIDEST_CARD)));
  const cardHeight = Math.round(cardWidth * CARD_SHAPE);
  const [across, down] = [area.width / cardWidth, area.height / cardHeight];

  // Spare height goes to the fans, and spare width to the gaps between columns.
  const rows = rowsFor(largest(1, (slack) => spaceOut(rowsFor(slack), ROW_GAP).length <= down));
  const widening = COLUMN_GAP.most - COLUMN_GAP.least;
  const gap =
    COLUMN_GAP.least + largest(widening, (more) => spaceOut(columns, COLUMN_GAP.least + more).length <= across);

  const { starts: lefts, length: width } = spaceOut(columns, gap);
  const { starts, length: height } = spaceOut(rows, ROW_GAP);
  const spare = Math.max(0, down - height);
  const headroom = piles.some((pile) => pile.fan === 'down') ? Math.min(spare / 2, 0.15) : spare * 0.3;
  const footEnd = Math.max(...rows.map((row, index) => (row.at < 0 ? (starts[index] ?? 0) + 1 + row.after : 0)));
  const tops = starts.map((start, index) => start + ((rows[index] as Span).at < 0 ? down - footEnd : headroom));
  const margin = (across - width) / 2;

  const boxAt = (x: number, y: number): Box => ({
    x: area.x + (margin + x) * cardWidth,
    y: area.y + y * cardHeight,
    width: cardWidth,
    height: cardHeight,
  });
  const placed = piles.map((pile, index): PileLayout => {
    const [x = 0, y = 0, column] = [lefts[index], tops[index], columns[index] as Span];
    const space = pile.fan === 'down' ? reach(rows, tops, index, ROW_GAP, down) : column.after;
    const cards = fanOut(pile, space, cardWidth).map((offset) =>
      pile.fan === 'down' ? boxAt(x, y + offset) : boxAt(x + offset, y),
    );
    return { pile, slot: boxAt(x, y), cards };
  });
  return { area, cardWidth, cardHeight, piles: placed };
}

/** `slack` runs from 0, where fans have the least space that will do, to 1, where they can lie at their loosest. */
function spansOf(piles: readonly PileView[], places: readonly Point[], axis: 0 | 1, slack: number): Span[] {
  return piles.map((pile, index) => {
    const place = places[index] as Point;
    const fansHere = pile.fan !== 'none' && (pile.fan === 'down') === (axis === 1);
    const stretch = fansHere ? 1 + slack * (loosest(pile, 0).up / tightest(pile).up - 1) : 0;
    return { at: place[axis], across: place[axis === 0 ? 1 : 0], after: stretch * reserved(pile) };
  });
}
