// "No moves left" is said only when it is so: when every line of play from here just goes round in circles.
import type { Game } from '../engine/game.ts';
import { objectToMove } from '../engine/legality.ts';
import type { Drop, Move } from '../engine/move.ts';
import { isShuttle, positionKey } from '../engine/position.ts';

/** With more positions than this in reach, the player is left to play on. */
const MOST_POSITIONS = 2000;

/** Each game's last search that found no way on, so that a player going round the stock does not wait for it again. */
const fruitless = new WeakMap<Game, { seen: ReadonlySet<string>; home: number; dead: boolean }>();

export function isStuck(game: Game): boolean {
  if (game.won || hasTapsToSpend(game)) return false;
  const homeNow = cardsHome(game);
  const last = fruitless.get(game);
  if (last?.home === homeNow && last.seen.has(positionKey(game))) return last.dead;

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
    const key = positionKey(game);
    if (seen.has(key)) return true;
    step.untried = worthTrying(game);
    return seen.add(key).size <= MOST_POSITIONS && !step.untried.some((move) => isUseful(move, key));
  };
  try {
    let dead = visit();
    for (let here = path.at(-1); here && dead; here = path.at(-1)) {
      const move = here.untried.pop();
      if (move) dead = visit(game.suppose(move));
      else path.pop()?.takeBack?.();
    }
    if (dead || seen.size > MOST_POSITIONS) fruitless.set(game, { seen, home: homeNow, dead });
    return dead;
  } finally {
    for (const { takeBack } of path.reverse()) takeBack?.();
  }
}

const cardsHome = ({ table }: Game): number =>
  table.allPiles.reduce((sum, pile) => sum + (pile.role === 'foundation' ? pile.size : 0), 0);

/** A stock that runs out is the player's to use up. Only one that cycles for ever can be part of a dead end. */
function hasTapsToSpend(game: Game): boolean {
  const seen = new Set<string>();
  const takeBacks: (() => void)[] = [];
  try {
    while (seen.size < MOST_POSITIONS) {
      const tap = game.legalMoves().find((move) => move.kind === 'tap');
      if (!tap) return takeBacks.length > 0;
      const key = positionKey(game);
      if (seen.has(key)) return false;
      seen.add(key);
      takeBacks.push(game.suppose(tap));
    }
    return true;
  } finally {
    for (const takeBack of takeBacks.reverse()) takeBack();
  }
}

/** Leaves out the moves that only swap one empty place for another. */
function worthTrying(game: Game): Move[] {
  return game.legalMoves().filter((move) => {
    if (move.kind === 'tap') return true;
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
