// The table in words, for the cat's remarks and for screen readers. Face-down cards are counted, never named.
import type { Drop, Move } from '../../shared/solitaire/engine/move.ts';
import type { CardView, PileView, Snapshot } from '../../shared/solitaire/engine/snapshot.ts';
import { inLanguage } from '../../shared/text.ts';
import { moduleText, text } from '../text/index.ts';

export const cardName = ({ rank, suit }: CardView): string => text().cards.card(rank, suit);

export function pileName({ id, role, name }: PileView, { piles }: Pick<Snapshot, 'piles'>): string {
  if (name !== null) return moduleText(name);
  const kin = piles.filter((pile) => pile.role === role);
  return text().cards.pile(role, kin.length > 1 ? kin.findIndex((pile) => pile.id === id) + 1 : null);
}

export function pileSummary(pile: PileView, table: Pick<Snapshot, 'piles'>): string {
  const faceDown = pile.cards.filter((card) => !card.faceUp).length;
  const summary = text().cards.pileSummary(pileName(pile, table), pile.cards.length, faceDown);
  const badge = pile.badge ?? '';
  // A bare number or letter would mean nothing to a listener.
  return inLanguage(badge).includes(' ') ? text().common.list([summary, moduleText(badge)]) : summary;
}

/** The lowest of the top `count` cards, and how many ride on it. A squared-up pile goes by its top card. */
export function runName(pile: PileView | undefined, count: number): string {
  const riders = pile?.fan === 'none' ? 0 : count - 1;
  const card = pile?.cards.at(-1 - riders);
  return card?.faceUp ? text().cards.run(cardName(card), riders) : '';
}

const pilesOf = ({ from, to }: Drop, { piles }: Snapshot) =>
  [from, to].map((id) => piles.find((pile) => pile.id === id));

/** A move that has yet to be made, for the middle of a sentence. */
export function movePhrase(move: Move, now: Snapshot): string {
  const words = text().counsel;
  if (move.kind === 'tap') {
    const pile = now.piles.find(({ id }) => id === move.pile);
    return words.tap(pile ? pileName(pile, now) : move.pile);
  }
  const [source, target] = pilesOf(move, now);
  const card = source?.cards.at(source.fan === 'none' ? -1 : -move.count);
  const name = card?.faceUp ? cardName(card) : text().cards.many(move.count);
  return words.drop(name, target ? placePhrase(target, now) : words.onPile(move.to));
}

function placePhrase(pile: PileView, now: Snapshot): string {
  const words = text().counsel;
  const top = pile.role === 'foundation' ? undefined : pile.cards.at(-1);
  if (top?.faceUp) return words.onCard(cardName(top));
  return top || pile.name !== null ? words.onPile(pileName(pile, now)) : words.places[pile.role];
}

/** Which piles a move is between, for those who cannot see the rings. */
export function moveRoute(move: Move, now: Snapshot): string {
  const [source, target] = move.kind === 'drop' ? pilesOf(move, now) : [];
  return source && target ? text().counsel.route(pileName(source, now), pileName(target, now)) : '';
}

/** Past this many piles, a listener is better served by hearing that the cards have moved. */
const MOST_PILES_TOLD = 4;
const MOST_CARDS_NAMED = 3;

/** What a turn did: the move itself, the cards that followed it, and those that it brought to light. */
export function turnSummary(move: Move | null, before: Snapshot, after: Snapshot): string {
  const { cards, common } = text();
  const find = (id: string): PileView | undefined => before.piles.find((pile) => pile.id === id);
  const was = new Map(
    before.piles.flatMap((pile) =>
      pile.cards.map((card) => [card.id, { pile: pile.id, faceUp: card.faceUp }] as const),
    ),
  );
  const [source, target] = move?.kind === 'drop' ? [find(move.from), find(move.to)] : [];
  const count = move?.kind === 'drop' ? move.count : 0;
  const dropped = new Set(source?.cards.slice(-count).map((card) => card.id));

  const followed = after.piles.flatMap((pile) => {
    const come = pile.cards.filter(
      ({ id, faceUp }) => faceUp && was.get(id)?.pile !== pile.id && was.get(id)?.faceUp && !dropped.has(id),
    );
    const names = come.length > MOST_CARDS_NAMED ? cards.many(come.length) : common.list(come.map(cardName));
    return come.length > 0 ? [cards.moved(names, pileName(pile, after))] : [];
  });
  const turned = after.piles.flatMap((pile) => {
    const shown = pile.cards.filter((card) => card.faceUp && !was.get(card.id)?.faceUp).slice(-(pile.show ?? 1));
    return shown.length > 0 ? [cards.turnedUp(shown.map(cardName), pileName(pile, after))] : [];
  });
  const told = [
    ...(target ? [cards.moved(runName(source, count), pileName(target, before))] : []),
    ...(followed.length > MOST_PILES_TOLD ? [cards.rearranged] : followed),
    ...turned,
  ];
  const tapped = move?.kind === 'tap' && after.piles.find((pile) => pile.id === move.pile);
  return told.length === 0 && tapped ? pileSummary(tapped, after) : told.join(' ');
}
