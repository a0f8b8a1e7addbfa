// Probes of what is legal.
import type { TableCounter } from '../engine/counter.ts';
import type { Game } from '../engine/game.ts';
import { formatMove, type Move } from '../engine/move.ts';
import { positionKey } from '../engine/position.ts';
import { findings } from './findings.ts';
import { differenceFrom, likenessOf } from './likeness.ts';
import type { Sitting } from './sitting.ts';

/** Every move that can be written, up to one card more than its pile has. */
function* everyMove({ table: { allPiles } }: Game): Generator<Move> {
  for (const { id: from, size } of allPiles) {
    yield { kind: 'tap', pile: from };
    for (const { id: to } of allPiles) {
      for (let count = 1; count <= size + 1; count++) yield { kind: 'drop', from, to, count };
    }
  }
}

export function tryEveryMove(sitting: Sitting): void {
  for (const game of sitting.sample(40, 0.15)) {
    const before = likenessOf(game);
    const listed = new Set(before.legal);
    for (const move of everyMove(game)) {
      sitting.site.breathe();
      sitting.trying = move;
      const [name, played] = [formatMove(move), game.play(move)];
      if (played.ok) game.undo();
      else if (!played.reason) throw findings.noReason(name);
      if (played.ok && !listed.has(name)) throw findings.unlistedButPlayed(name);
      if (!played.ok && listed.has(name)) throw findings.listedButRefused(name);
    }
    sitting.trying = null;
    const difference = differenceFrom(before, () => game);
    if (difference) throw findings.untidy(difference);
  }
}

/** Gives each tally other values behind the game's back. Nothing but tallies may come out differently. */
export function tamperWithTallies(sitting: Sitting): void {
  const tallies = () => sitting.game.table.allCounters.filter((counter) => counter.kind === 'tally');
  if (tallies().length === 0) return;
  for (const game of sitting.sample(60, 0.3)) {
    const move = sitting.pick(game.legalMoves());
    const expected = prospects(game, move);
    for (const tally of tallies()) {
      for (const value of new Set([0, tally.value - 1, tally.value + 1, -1000, 1000])) {
        sitting.site.breathe();
        const effect = effectOf(tally, value, expected, () => prospects(game, move));
        if (effect) throw findings.tallyRules(tally.name, effect);
      }
    }
  }
}

type Prospects = Record<'won' | 'legal' | 'outcome', string>;

function prospects(game: Game, move: Move | undefined): Prospects {
  const takeBack = move && game.suppose(move);
  const outcome = positionKey(game);
  takeBack?.();
  return { won: String(game.won), legal: game.legalMoves().map(formatMove).join(), outcome };
}

function effectOf(tally: TableCounter, value: number, expected: Prospects, look: () => Prospects) {
  const real = tally.apply(value);
  try {
    const actual = look();
    return (['won', 'legal', 'outcome'] as const).find((part) => actual[part] !== expected[part]);
  } catch {
    // The game may never reach such a value, as when a streak picks its bonus from a list.
    return undefined;
  } finally {
    tally.apply(real);
  }
}
