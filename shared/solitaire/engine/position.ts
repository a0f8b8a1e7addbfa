import { cardCode } from './card.ts';
import type { Game } from './game.ts';
import { formatMove, type Move } from './move.ts';

/** A position in the notation of records. */
export interface Position {
  readonly won: boolean;
  readonly score: number;
  readonly piles: Record<string, string>;
  readonly counters: Record<string, number>;
  readonly legal: string[];
}

/** A card moved from cell to cell, or from foundation to foundation: legal, but the position is as good as the same. */
export function isShuttle(game: Game, move: Move): boolean {
  if (move.kind === 'tap') return false;
  const role = game.table.find(move.from)?.role;
  return (role === 'cell' || role === 'foundation') && game.table.find(move.to)?.role === role;
}

/** Two positions are the same when their piles, counters and shuffle generator are. Twin cards count as equal. */
export function positionKey({ table }: Game): string {
  let key = String(table.seed);
  for (const { kind, value } of table.allCounters) if (kind === 'counter') key += ` ${value}`;
  for (const { cards } of table.allPiles) {
    key += '|';
    for (const { rank, suit, faceUp } of cards) key += String.fromCharCode(128 + rank + (faceUp ? 16 : 0)) + suit;
  }
  return key;
}

export function positionOf(game: Game): Position {
  const { allPiles, allCounters } = game.table;
  return {
    won: game.won,
    score: game.score ?? 0,
    piles: Object.fromEntries(
      allPiles.filter((pile) => !pile.empty).map((pile) => [pile.id, pile.cards.map(cardCode).join(' ')]),
    ),
    counters: Object.fromEntries(
      allCounters.filter((counter) => counter.kind === 'counter').map((counter) => [counter.name, counter.value]),
    ),
    legal: game
      .legalMoves()
      .filter((move) => !isShuttle(game, move))
      .map(formatMove)
      .sort(),
  };
}
