import type { Game } from '../engine/game.ts';
import type { Move } from '../engine/move.ts';
import { positionKey } from '../engine/position.ts';
import { homecomings } from './auto-play.ts';

/** Enough to go through a stock once for each of its cards, and few enough to be one turn of a record. */
const MOST_MOVES = 400;

/** The moves that end the game with no more thought, or null while it still needs some or would cost points. */
export function finishingMoves(game: Game): Move[] | null {
  const { finish } = game.rules;
  if (!finish || (finish !== 'forced' && hidesCards(game, finish === 'draw'))) return null;

  const draws = (move: Move): boolean => move.kind === 'tap' && game.table.find(move.pile)?.role === 'stock';
  const next = (): Move | undefined => {
    if (finish === 'forced') return game.legalMoves()[0];
    return homecomings(game)[0]?.move ?? (finish === 'draw' ? game.legalMoves().find(draws) : undefined);
  };
  const moves: Move[] = [];
  const takeBacks: (() => void)[] = [];
  const seen = new Set<string>();
  try {
    for (let move = next(); move && moves.length < MOST_MOVES; move = next()) {
      const key = positionKey(game);
      if (seen.has(key)) break;
      seen.add(key);
      moves.push(move);
      const score = game.score ?? 0;
      takeBacks.push(game.suppose(move));
      if (finish !== 'forced' && (game.score ?? 0) < score) return null;
    }
    return moves.length > 0 && (game.won || finish === 'forced') ? moves : null;
  } finally {
    for (const takeBack of takeBacks.reverse()) takeBack();
  }
}

/** Offering to finish would give face-down cards away. */
const hidesCards = ({ table }: Game, exceptStock: boolean): boolean =>
  table.allPiles.some((pile) => !(exceptStock && pile.role === 'stock') && pile.cards.some((card) => !card.faceUp));
