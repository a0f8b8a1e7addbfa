// What Klondike and Canfield read from the table.

import type { Card, Fit } from '../../../engine/api.ts';
import type { Game } from '../../../engine/game.ts';
import { kit } from '../../../engine/kit.ts';
import { pilesOf } from '../piles.ts';
import { stepOf } from './cards.ts';

export const heightsOf = (game: Game, codeOf: (card: Card) => number): number =>
  pilesOf(game, 'foundation').reduce((sum, { top, size }) => sum + (top ? size * stepOf(codeOf(top)) : 0), 0);

/** Whether each column's face-up cards are one run, on top, as they are in any game that was dealt. */
export const hasOnlyRuns = (game: Game, fit: Fit): boolean =>
  pilesOf(game, 'tableau').every(({ cards }) => {
    const run = cards.slice(cards.findIndex((card) => card.faceUp));
    return run.every((card) => card.faceUp) && kit.inSequence(run, fit);
  });
