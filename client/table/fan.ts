// How far apart the cards of one pile lie, in card sizes along its fan.
import type { PileView } from '../../shared/solitaire/engine/snapshot.ts';

/** The strip of a card that stays in sight, face up and face down. */
interface Steps {
  readonly up: number;
  readonly down: number;
}

/** The deck prints rank and suit within the top 22% and the left 30% of a card, so a fan is never tighter. */
export function tightest(pile: PileView): Steps {
  if (pile.fan === 'down') return { up: 0.22, down: 0.05 };
  return pile.fan === 'none' ? { up: 0, down: 0 } : { up: 0.3, down: 0.08 };
}

/** Small cards get longer strips, to be easier to touch. */
export function loosest(pile: PileView, cardWidth: number): Steps {
  if (pile.fan === 'down') return cardWidth < 72 ? { up: 0.34, down: 0.15 } : { up: 0.24, down: 0.1 };
  // Any looser sideways, and half of the next suit mark would peep out.
  return tightest(pile);
}

function offsets(pile: PileView, { up, down }: Steps): number[] {
  const firstFanned = pile.cards.length - (pile.show ?? pile.cards.length);
  let offset = 0;
  return pile.cards.map((card, index) => {
    const own = offset;
    if (index >= firstFanned) offset += card.faceUp ? up : down;
    return own;
  });
}

const length = (pile: PileView, steps: Steps): number => offsets(pile, steps).at(-1) ?? 0;

/** The space to set aside past the slot. It grows two cards at a time, so that the deck seldom changes size. */
export function reserved(pile: PileView): number {
  const steps = tightest(pile);
  const usual = (pile.room - 1) * steps.up;
  const extra = length(pile, steps) - usual;
  return extra > 1e-6 ? usual + Math.ceil(extra / (2 * steps.up) - 1e-6) * 2 * steps.up : usual;
}

/** Each card's distance from the slot: as loose as `space` allows. */
export function fanOut(pile: PileView, space: number, cardWidth: number): number[] {
  const [tight, loose] = [tightest(pile), loosest(pile, cardWidth)];
  const [least, most] = [length(pile, tight), length(pile, loose)];
  const ease = most > least ? Math.max(0, Math.min(1, (space - least) / (most - least))) : 1;
  const between = (side: keyof Steps): number => tight[side] + (loose[side] - tight[side]) * ease;
  return offsets(pile, { up: between('up'), down: between('down') });
}
