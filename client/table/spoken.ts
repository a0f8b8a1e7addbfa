// The table in words, for the cat's remarks and for screen readers. Face-down cards are counted, never named.
import type { Move } from '../../shared/solitaire/engine/move.ts';
import type { CardView, PileView, Snapshot } from '../../shared/solitaire/engine/snapshot.ts';
import { text } from '../text/index.ts';

export const cardName = ({ rank, suit }: CardView): string => text().cards.card(rank, suit);

export function pileName({ id, role }: PileView, { piles }: Pick<Snapshot, 'piles'>): string {
  const kin = piles.filter((pile) => pile.role === role);
  return text().cards.pile(role, kin.length > 1 ? kin.findIndex((pile) => pile.id === id) + 1 : null);
}

export function pileSummary(pile: PileView, table: Pick<Snapshot, 'piles'>): string {
  const faceDown = pile.cards.filter((card) => !card.faceUp).length;
  return text().cards.pileSummary(pileName(pile, table), pile.cards.length, faceDown);
}

/** The lowest of the top `count` cards, and how many ride on it. */
export function runName(pile: PileView | undefined, count: number): string {
  const card = pile?.cards.at(-count);
  return card?.faceUp ? text().cards.run(cardName(card), count - 1) : '';
}

/** What a turn did: the move itself, then the cards that it brought to light. */
export function turnSummary(move: Move | null, before: Snapshot, after: Snapshot): string {
  const find = (id: string): PileView | undefined => before.piles.find((pile) => pile.id === id);
  const hidden = new Set(
    before.piles.flatMap((pile) => pile.cards.filter((card) => !card.faceUp).map((card) => card.id)),
  );
  const { cards } = text();
  const turned = after.piles.flatMap((pile) => {
    const shown = pile.cards.filter((card) => card.faceUp && hidden.has(card.id)).slice(-(pile.show ?? 1));
    return shown.length > 0 ? [cards.turnedUp(shown.map(cardName), pileName(pile, after))] : [];
  });
  const target = move?.kind === 'drop' && find(move.to);
  if (move?.kind === 'drop' && target) {
    return [cards.moved(runName(find(move.from), move.count), pileName(target, before)), ...turned].join(' ');
  }
  const tapped = move?.kind === 'tap' && after.piles.find((pile) => pile.id === move.pile);
  return turned.length === 0 && tapped ? pileSummary(tapped, after) : turned.join(' ');
}
