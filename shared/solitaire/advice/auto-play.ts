import type { Card, Pile } from '../engine/api.ts';
import type { Game } from '../engine/game.ts';
import { isSameMove, type Move } from '../engine/move.ts';

interface Homecoming {
  readonly move: Move;
  readonly card: Card;
  readonly from: Pile;
  readonly to: Pile;
}

/** The legal moves that bring a card to a foundation, lowest rank first. */
export function homecomings(game: Game): Homecoming[] {
  return game
    .legalMoves()
    .flatMap((move) => {
      if (move.kind !== 'drop') return [];
      const [from, to] = [game.table.find(move.from), game.table.find(move.to)];
      return from?.top && from.role !== 'foundation' && to?.role === 'foundation'
        ? [{ move, card: from.top, from, to }]
        : [];
    })
    .sort((a, b) => a.card.rank - b.card.rank);
}

/** On, off, or kept to the moves that come next on a winning line, which one card sent home early could spoil. */
export type AutoPlay = boolean | readonly Move[];

/** The player's move, then each safe card as it comes free. It is for `playTurn`, which asks for one at a time. */
export function* withAutoPlay(game: Game, move: Move, autoPlay: AutoPlay = true): Generator<Move> {
  yield move;
  const { safe } = game.rules;
  if (!safe || !autoPlay) return;
  // Once each, or a game that hands a card back would never finish its turn.
  const sent = new Set<Card>();
  const isAllowed = (next: Move) => autoPlay === true || isSameMove(next, autoPlay[sent.size]);
  const isDue = ({ move: next, card, from, to }: Homecoming) =>
    isAllowed(next) && !sent.has(card) && !game.spared.has(card) && safe(card, from, to);
  for (let next = homecomings(game).find(isDue); next; next = homecomings(game).find(isDue)) {
    sent.add(next.card);
    yield next.move;
  }
}

/** Undoes a turn. A card that this brings back, and that could go straight up again, is left to the player. */
export function undoAndSpare(game: Game): boolean {
  const wereHome = game.table.allPiles.flatMap((pile) => (pile.role === 'foundation' ? pile.cards : []));
  if (!game.undo()) return false;
  for (const { card } of homecomings(game)) if (wereHome.includes(card)) game.spared.add(card);
  return true;
}
