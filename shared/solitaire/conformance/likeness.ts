// All that undo and a save must bring back, and the words for how two such states differ.
import { cardCode } from '../engine/card.ts';
import type { Game } from '../engine/game.ts';
import { formatMove } from '../engine/move.ts';
import { faultOf } from '../scripts/fault.ts';
import { some } from './findings.ts';

export function likenessOf(game: Game) {
  const { allPiles, allCounters, seed } = game.table;
  return {
    piles: new Map(
      allPiles.map(({ id, x, y, cards }) => [id, `${x} ${y} ${cards.map((card) => cardCode(card) + card.id)}`]),
    ),
    numbers: new Map(allCounters.map(({ name, value }) => [name, value])),
    seed,
    won: Boolean(game.won),
    legal: game.legalMoves().map(formatMove),
  };
}
export type Likeness = ReturnType<typeof likenessOf>;

const unlike = <Value>(a: ReadonlyMap<string, Value>, b: ReadonlyMap<string, Value>): string[] =>
  [...new Set([...a.keys(), ...b.keys()])].filter((key) => a.get(key) !== b.get(key));

function describe(expected: Likeness, actual: Likeness): string | null {
  const piles = unlike(expected.piles, actual.piles);
  if (piles.length > 0) return `the table is different at ${some(piles)}`;
  const [name] = unlike(expected.numbers, actual.numbers);
  if (name) return `"${name}" is ${actual.numbers.get(name)} where it should be ${expected.numbers.get(name)}`;
  if (expected.seed !== actual.seed) return 'the next shuffle would come out differently';
  if (expected.won !== actual.won) return `the game is ${actual.won ? 'won too soon' : 'no longer won'}`;
  return describeLegal(expected.legal, actual.legal);
}

export function describeLegal(expected: readonly string[], actual: readonly string[]): string | null {
  if (expected.join() === actual.join()) return null;
  const gone = expected.find((move) => !actual.includes(move));
  const gained = actual.find((move) => !expected.includes(move));
  if (gone) return `the move ${gone} is no longer legal`;
  return gained ? `the move ${gained} has become legal` : null;
}

/** How the game that `reach` returns differs from what is expected, if it does. An error on the way is a difference. */
export function differenceFrom(expected: Likeness, reach: () => Game): string | null {
  try {
    return describe(expected, likenessOf(reach()));
  } catch (error) {
    return `it goes wrong: ${faultOf(error).message}`;
  }
}
