// The two ways of going over the positions in reach: leaving nothing out, or with shortcuts that some rules allow.
import type { Card, GameModule, Pile } from '../engine/api.ts';
import { cardCode } from '../engine/card.ts';
import type { Game } from '../engine/game.ts';
import type { Move } from '../engine/move.ts';
import { isShuttle, positionKey } from '../engine/position.ts';
import { isStockOrWaste } from './stock-cycle.ts';

/** Each question is about the position that the table shows when it is asked. */
export interface Survey {
  /** The same for positions that need be visited only once between them. */
  key(): string;
  moves(): Move[];
  /** Whether play could go on by some move that `moves` leaves out. */
  hasOtherWayOn(): boolean;
}

/** True to any rules: it tries every move, and tells positions apart by all that a rule may read. */
export const fullSurvey = (game: Game): Survey => ({
  key: () =>
    positionKey(game) +
    game.table.allPiles.map(({ id, x, y, cards }) => [id, x, y, cards.map((card) => card.id)]).join(';'),
  moves: () => game.legalMoves(),
  hasOtherWayOn: () => false,
});

const regular = new WeakSet<GameModule>();

/**
 * Vouches for what `quickSurvey` assumes, which cannot be told from a game's code: its foundations are interchangeable,
 * as are its columns and its cells, and a stock that cycles does nothing but offer its cards one at a time.
 */
export function declareRegular(modules: readonly GameModule[]): void {
  for (const module of modules) regular.add(module);
}

export const isRegular = (game: Game): boolean => regular.has(game.module);

/** Going round the stock would multiply the search, so each position is offered the `drawn` cards instead. */
export const quickSurvey = (game: Game, drawn: ReadonlyMap<Card, Pile>): Survey => ({
  key: () => shapeOf(game),
  moves: () =>
    game
      .legalMoves()
      .filter((move) =>
        move.kind === 'tap' ? game.table.find(move.pile)?.role !== 'stock' : !swapsSpaces(game, move),
      ),
  hasOtherWayOn: () =>
    game.table.allPiles.some((to) =>
      [...drawn].some(([card, from]) => to !== from && to.spec.accept?.([card], to, from) === true),
    ),
});

/** The position less its stock and waste, and less which of several like foundations or columns holds what. */
function shapeOf({ table }: Game): string {
  return table.allPiles
    .filter((pile) => !isStockOrWaste(pile))
    .map(
      ({ id, role, spec, cards }) => `${role === 'foundation' || spec.fan ? role : id}:${cards.map(cardCode).join('')}`,
    )
    .sort()
    .join();
}

/** A move that looks as if it only swaps one empty place for another. */
export function swapsSpaces(game: Game, move: Move): boolean {
  if (move.kind === 'tap') return false;
  const [from, to] = [game.table.find(move.from), game.table.find(move.to)];
  const wholeColumn = from?.spec.fan !== undefined && from.size === move.count && to?.empty && from.spec === to.spec;
  return wholeColumn || isShuttle(game, move);
}
