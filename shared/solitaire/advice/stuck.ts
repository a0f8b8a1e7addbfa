// "No moves left" is said only when it is so: when every line of play from here just goes round in circles.
import { cardCode } from '../engine/card.ts';
import type { Game } from '../engine/game.ts';
import { objectToMove } from '../engine/legality.ts';
import type { Drop, Move } from '../engine/move.ts';
import { isShuttle, positionKey } from '../engine/position.ts';
import { cardsInCycle, isStockOrWaste } from './stock-cycle.ts';

/** With more positions than this in reach, the player is left to play on. */
const MOST_POSITIONS = 2000;

/** Each game's last search that found no way on, so that a player going round the stock does not wait for it again. */
const fruitless = new WeakMap<Game, { from: string; dead: boolean }>();

/** `giveUp` is asked at each position, and a search that it ends says no. */
export function isStuck(game: Game, giveUp = () => false): boolean {
  // A stock that runs out is the player's to use up. Only one that cycles for ever can be part of a dead end.
  const drawn = game.won ? null : cardsInCycle(game);
  if (!drawn) return false;
  const homeNow = cardsHome(game);
  const from = `${shapeOf(game)} ${[...drawn.keys()].map((card) => card.id).sort()}`;
  const last = fruitless.get(game);
  if (last?.from === from) return last.dead;

  // Going round the stock is left out of the search, which it would multiply: each position is offered its cards.
  const takesDrawnCard = (): boolean =>
    game.table.allPiles.some((to) =>
      [...drawn].some(([card, from]) => to !== from && to.spec.accept?.([card], to, from) === true),
    );
  const isUseful = (move: Move, here: string): boolean => {
    const takeBack = game.suppose(move);
    try {
      return game.won || cardsHome(game) > homeNow || (move.kind === 'drop' && changesThings(game, move, here));
    } finally {
      takeBack();
    }
  };

  const seen = new Set<string>();
  const path: { untried: Move[]; takeBack?: () => void }[] = [];
  /** Steps onto the position that the table now shows, and returns whether it too is a dead end. */
  const visit = (takeBack?: () => void): boolean => {
    const step = { untried: [] as Move[], takeBack };
    path.push(step);
    const shape = shapeOf(game);
    if (seen.has(shape)) return true;
    const key = positionKey(game);
    step.untried = worthTrying(game);
    return (
      seen.add(shape).size <= MOST_POSITIONS &&
      !giveUp() &&
      !takesDrawnCard() &&
      !step.untried.some((move) => isUseful(move, key))
    );
  };
  try {
    let dead = visit();
    for (let here = path.at(-1); here && dead; here = path.at(-1)) {
      const move = here.untried.pop();
      if (move) dead = visit(game.suppose(move));
      else path.pop()?.takeBack?.();
    }
    if (dead || seen.size > MOST_POSITIONS) fruitless.set(game, { from, dead });
    return dead;
  } finally {
    for (const { takeBack } of path.reverse()) takeBack?.();
  }
}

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

const cardsHome = ({ table }: Game): number =>
  table.allPiles.reduce((sum, pile) => sum + (pile.role === 'foundation' ? pile.size : 0), 0);

/** Leaves out going round the stock, and the moves that only swap one empty place for another. */
function worthTrying(game: Game): Move[] {
  return game.legalMoves().filter((move) => {
    if (move.kind === 'tap') return game.table.find(move.pile)?.role !== 'stock';
    const [from, to] = [game.table.find(move.from), game.table.find(move.to)];
    const wholeColumn = from?.spec.fan !== undefined && from.size === move.count && to?.empty && from.spec === to.spec;
    return !wholeColumn && !isShuttle(game, move);
  });
}

/** Asked just after the drop: it put a free cell or an empty column to use, or moving back would not restore `before`. */
function changesThings(game: Game, { from, to, count }: Drop, before: string): boolean {
  const { table } = game;
  const usedSpace =
    table.find(to)?.size === count && table.find(from)?.role !== 'foundation' && table.find(to)?.role !== 'foundation';
  const back: Drop = { kind: 'drop', from: to, to: from, count };
  if (usedSpace || objectToMove(table, back) !== null) return true;
  const takeBack = game.suppose(back);
  const after = positionKey(game);
  takeBack();
  return after !== before;
}
