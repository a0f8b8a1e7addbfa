// What lies under a pointer or a dragged card. It asks the layout, not the sprites, so input never waits for motion.
import type { Move } from '../../shared/solitaire/engine/move.ts';
import type { Box } from '../stage/spots.ts';
import type { Hand, Offset } from './input-machine.ts';
import type { Layout, PileLayout } from './layout.ts';

/** A dragged card counts as over a pile once this share of it is. */
const LEAST_OVERLAP = 0.12;

const contains = (box: Box, { x, y }: Offset): boolean =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

/** The share of `a` that `b` covers. */
export function overlap(a: Box, b: Box): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return (Math.max(0, width) * Math.max(0, height)) / (a.width * a.height);
}

function union(first: Box, last: Box = first): Box {
  const [x, y] = [Math.min(first.x, last.x), Math.min(first.y, last.y)];
  const right = Math.max(first.x + first.width, last.x + last.width);
  const bottom = Math.max(first.y + first.height, last.y + last.height);
  return { x, y, width: right - x, height: bottom - y };
}

export const boundsOf = ({ slot, cards }: PileLayout): Box => union(slot, cards.at(-1));
export const topBox = ({ slot, cards }: PileLayout): Box => cards.at(-1) ?? slot;
export const findPile = (layout: Layout, id: string): PileLayout | undefined =>
  layout.piles.find(({ pile }) => pile.id === id);

/** The cards that a move takes and the place where they go, or the pile that it taps. */
export function boxesOf(layout: Layout, move: Move): Box[] {
  const [source, target] = (move.kind === 'tap' ? [move.pile] : [move.from, move.to]).map((id) => findPile(layout, id));
  if (!source) return [];
  const lowest = source.cards.at(move.kind === 'tap' ? -1 : -move.count);
  return [union(topBox(source), lowest), ...(target ? [topBox(target)] : [])];
}

/** The card at a point with all that lie on it, or an empty pile with a count of 0. */
export function handAt(layout: Layout, point: Offset): Hand | null {
  for (const { pile, cards } of layout.piles.toReversed()) {
    const index = cards.findLastIndex((card) => contains(card, point));
    if (index >= 0) return { pile: pile.id, count: cards.length - index };
  }
  const empty = layout.piles.findLast(({ pile, slot }) => pile.mark !== 'none' && contains(slot, point));
  return empty ? { pile: empty.pile.id, count: 0 } : null;
}

/**
 * The pile that the dragged cards are let go over, judged by the first card and not by the pointer. A pile that
 * takes them wins over one that does not. Null if they are over nothing, or still mostly at home.
 */
export function dropTarget(layout: Layout, hand: Hand, by: Offset, takers: readonly string[]): string | null {
  const home = findPile(layout, hand.pile)?.cards.at(-hand.count);
  if (!home) return null;
  const card = { ...home, x: home.x + by.x, y: home.y + by.y };
  const shares = layout.piles
    .filter(({ pile }) => pile.cards.length > 0 || pile.mark !== 'none' || takers.includes(pile.id))
    .map((placed) => ({ id: placed.pile.id, share: overlap(card, catchment(placed)) }))
    .filter(({ share }) => share >= LEAST_OVERLAP)
    .sort((a, b) => b.share - a.share);
  const chosen = shares.find(({ id }) => id === hand.pile || takers.includes(id)) ?? shares[0];
  return chosen && chosen.id !== hand.pile ? chosen.id : null;
}

/** A column also catches what falls a little short of its last card. */
function catchment(placed: PileLayout): Box {
  const bounds = boundsOf(placed);
  return placed.pile.fan === 'down' ? { ...bounds, height: bounds.height + placed.slot.height * 0.4 } : bounds;
}
