// The one door: every answer about what may be done comes from these three rulings.
import { TextError } from '../../text.ts';
import type { Ruling, Run, Text } from './api.ts';
import type { Move } from './move.ts';
import { TablePile } from './pile.ts';
import { reasons } from './reasons.ts';
import { isText, TEXT_LIMITS } from './shapes.ts';
import type { GameTable } from './table.ts';

/** Null if allowed, else why not. */
type Objection = Text | null;

/** A rule that answers with something other than true or a reason has refused without giving one. */
function objection(ruling: Ruling | undefined, otherwise: Text): Objection {
  if (ruling === true) return null;
  const isReason = typeof ruling === 'string' ? ruling !== '' : typeof (ruling as { en?: unknown })?.en === 'string';
  if (!isReason) return otherwise;
  if (isText(ruling, TEXT_LIMITS.reason)) return ruling as Text;
  throw new TextError({
    en: `A reason is text of ${TEXT_LIMITS.reason} characters at most.`,
    ja: `理由は${TEXT_LIMITS.reason}文字以下のテキストにしてください。`,
  });
}

/** The top `count` cards, which must be at least one. */
export const topOf = (pile: TablePile, count: number): Run => TablePile.cardsOf(pile).slice(-count) as unknown as Run;

export function objectToGrab(pile: TablePile, count: number): Objection {
  if (count < 1 || count > pile.size) return reasons.tooFewCards;
  const cards = topOf(pile, count);
  if (cards.some((card) => !card.faceUp)) return reasons.faceDown;
  return objection(pile.spec.grab?.(cards, pile), reasons.cannotGrab);
}

function objectToDrop(cards: Run, to: TablePile, from: TablePile): Objection {
  return to === from ? reasons.samePile : objection(to.spec.accept?.(cards, to, from), reasons.cannotDrop);
}

const objectToTap = (pile: TablePile): Objection => objection(pile.spec.tap?.when(pile), reasons.cannotTap);

export function objectToMove(table: GameTable, move: Move): Objection {
  const id = move.kind === 'tap' ? move.pile : move.from;
  const pile = table.find(id);
  if (!pile) return reasons.noSuchPile(id);
  if (move.kind === 'tap') return objectToTap(pile);
  const to = table.find(move.to);
  if (!to) return reasons.noSuchPile(move.to);
  return objectToGrab(pile, move.count) ?? objectToDrop(topOf(pile, move.count), to, pile);
}

/** Each number of cards that can be picked up from the pile. */
export function grabCounts(pile: TablePile): number[] {
  const counts: number[] = [];
  for (let count = 1; pile.spec.grab && TablePile.cardsOf(pile).at(-count)?.faceUp; count++) {
    if (objectToGrab(pile, count) === null) counts.push(count);
  }
  return counts;
}

export function legalMoves(table: GameTable): Move[] {
  const moves: Move[] = [];
  const targets = table.allPiles.filter((pile) => pile.spec.accept);
  for (const from of table.allPiles) {
    if (objectToTap(from) === null) moves.push({ kind: 'tap', pile: from.id });
    for (const count of grabCounts(from)) {
      const cards = topOf(from, count);
      for (const to of targets) {
        if (objectToDrop(cards, to, from) === null) moves.push({ kind: 'drop', from: from.id, to: to.id, count });
      }
    }
  }
  return moves;
}
