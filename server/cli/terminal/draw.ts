// Draws any game from its snapshot: piles keep their places, and move apart only as far as their text needs.
import type { Update } from '../../../shared/solitaire/engine/dealer.ts';
import type { Arrangement, PileView } from '../../../shared/solitaire/engine/snapshot.ts';
import { type Ink, WIDTH } from './ink.ts';
import { type Block, blockOf, lengthOf } from './pile-block.ts';

interface Box {
  readonly pile: PileView;
  readonly block: Block;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  column: number;
  row: number;
}

/** Ways to draw, the best first. `pitch` is how many characters stand for the width of a card. */
const STYLES = (['at', 'upright'] as const).flatMap((arrangement) =>
  [13, 8, 5, 3, 1].flatMap((perLine) => [8, 7, 6, 5].map((pitch) => ({ arrangement, perLine, pitch }))),
);
const ROWS_PER_CARD = 3;
/** A wider gap between piles, in cards, says nothing more. */
const WIDEST_GAP = 4;

/** Each place in use on an axis, with how far it is from the one before. Negative places count from the far end. */
function stops(places: readonly number[]): [place: number, step: number][] {
  const sorted = [...new Set(places)].sort((a, b) => Number(a < 0) - Number(b < 0) || a - b);
  return sorted.map((place, i) => [place, Math.min(WIDEST_GAP, Math.abs(place - (sorted[i - 1] ?? place)))]);
}

const apart = (a: number, b: number): boolean => Math.abs(a - b) > 0.99;
const shareColumns = (a: Box, b: Box): boolean => a.column <= b.column + b.width && b.column <= a.column + a.width;

function setColumns(boxes: readonly Box[], pitch: number): void {
  const placed: Box[] = [];
  let column = 0;
  for (const [x, step] of stops(boxes.map((box) => box.x))) {
    const here = boxes.filter((box) => box.x === x);
    const inTheWay = placed.filter((left) =>
      here.some((box) => box.y === left.y || (!apart(box.y, left.y) && apart(x, left.x))),
    );
    const clear = inTheWay.map((left) => left.column + left.width + (left.pile.fan === 'right' ? 3 : 1));
    column = Math.max(column + step * pitch, ...clear);
    for (const box of here) box.column = Math.round(column);
    placed.push(...here);
  }
}

function setRows(boxes: readonly Box[]): void {
  const placed: Box[] = [];
  const firstFreeRow = (box: Box): number =>
    Math.max(
      0,
      ...placed
        .filter((above) => shareColumns(above, box) || (above.y !== box.y && !apart(above.x, box.x)))
        .map((above) => above.row + above.block.length + Number(apart(above.y, box.y))),
    );
  let row = 0;
  for (const [y, step] of stops(boxes.map((box) => box.y))) {
    const here = boxes.filter((box) => box.y === y);
    row = Math.max(row + Math.round(step * ROWS_PER_CARD), ...here.map(firstFreeRow));
    for (const box of here) {
      box.row = Math.max(row, firstFreeRow(box));
      placed.push(box);
    }
  }
}

function arrange(piles: readonly PileView[], style: { arrangement: Arrangement; perLine: number; pitch: number }) {
  const boxes = piles.map((pile): Box => {
    const block = blockOf(pile, style.perLine);
    const [x, y] = pile.places[style.arrangement];
    return { pile, block, x, y, width: Math.max(...block.map(lengthOf)), column: 0, row: 0 };
  });
  setColumns(boxes, style.pitch);
  return boxes;
}

/** A table that no style fits into `width` is drawn in the narrowest. */
export function drawTable({ now, legal }: Pick<Update, 'now' | 'legal'>, ink: Ink, width = WIDTH): string[] {
  let boxes: Box[] = [];
  for (const style of STYLES) {
    boxes = arrange(now.piles, style);
    if (boxes.every((box) => box.column + box.width <= width)) break;
  }
  setRows(boxes);

  const inPlay = new Set(legal.map((move) => (move.kind === 'tap' ? move.pile : move.to)));
  const shown = boxes.filter(({ pile }) => pile.cards.length > 0 || pile.mark !== 'none' || inPlay.has(pile.id));
  const height = Math.max(0, ...shown.map(({ row, block }) => row + block.length));
  const lines = Array.from({ length: height }, () => ({ text: '', length: 0 }));
  for (const { block, column, row } of shown.sort((a, b) => a.column - b.column)) {
    for (const [index, words] of block.entries()) {
      const line = lines[row + index] as (typeof lines)[number];
      line.text += ' '.repeat(column - line.length) + words.map(({ text, colour }) => ink(text, colour)).join(' ');
      line.length = column + lengthOf(words);
    }
  }
  return lines.map(({ text }) => text).filter((text, i, all) => text || all[i - 1]);
}
