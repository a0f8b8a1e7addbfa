// Holds a puzzle's moves to the engine's. `pack` makes a puzzle of the position that a game shows.
import { expect } from 'vitest';
import { randomStream } from '../../../random.ts';
import { objectToMove } from '../../engine/legality.ts';
import { formatMove } from '../../engine/move.ts';
import { Slate } from '../packed/puzzle.ts';

const keyOf = (puzzle, slate = puzzle.start) => slate.words.slice(0, puzzle.identity).join();

export function childrenOf(puzzle) {
  const children = [];
  puzzle.expand(puzzle.start, (child, move) => {
    const position = new Slate(child.bytes.length);
    position.copy(child);
    children.push({ position, move });
  });
  return children;
}

/** Plays random legal moves, and stops at each position on the way. */
export function* wander(game, seed, steps) {
  const random = randomStream(seed);
  for (let step = 0; step < steps; step++) {
    const legal = game.legalMoves();
    if (legal.length === 0) return;
    yield;
    game.play(legal[Math.floor(random() * legal.length)]);
  }
}

/** Each of the puzzle's moves is legal, and leads where the puzzle says. */
export function expectSound(game, pack) {
  const puzzle = pack(game);
  for (const { position, move } of childrenOf(puzzle)) {
    const takeBacks = [];
    for (const spelt of puzzle.spell(move, puzzle.start, position, game)) {
      expect(objectToMove(game.table, spelt), formatMove(spelt)).toBeNull();
      takeBacks.push(game.suppose(spelt));
    }
    expect(keyOf(pack(game))).toBe(keyOf(puzzle, position));
    for (const takeBack of takeBacks.reverse()) takeBack();
  }
}

/** For a puzzle that prunes nothing: each legal move leads to one of its children, or to a position as good as this. */
export function expectComplete(game, pack, isTried = (_move) => true) {
  const puzzle = pack(game);
  const reached = [keyOf(puzzle), ...childrenOf(puzzle).map(({ position }) => keyOf(puzzle, position))];
  for (const move of game.legalMoves().filter(isTried)) {
    const takeBack = game.suppose(move);
    expect(reached, formatMove(move)).toContain(keyOf(pack(game)));
    takeBack();
  }
}
