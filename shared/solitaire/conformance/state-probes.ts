// State kept outside the table cannot be seen. It shows when two ways to the same position end differently.
import type { Translated } from '../../text.ts';
import type { Game } from '../engine/game.ts';
import { formatMove, type Move } from '../engine/move.ts';
import { parseRecord, playTurn, recordOf, replay } from '../engine/record.ts';
import { findings } from './findings.ts';
import { differenceFrom, type Likeness, likenessOf } from './likeness.ts';
import type { Sitting } from './sitting.ts';

const AFTER_UNDO = { en: 'After Undo', ja: '元に戻すと' };

/** Plays the deal twice with one copy of the module: only what the module itself keeps can tell the two apart. */
export function playTwice(sitting: Sitting): void {
  const line = Array.from(sitting.walk(60), likenessOf);
  const expectAt = (turn: number, reach: () => Game): void => {
    sitting.site.breathe();
    const difference = differenceFrom(line[turn] as Likeness, reach);
    if (difference) throw findings.moduleState(difference);
  };
  let second = sitting.game;
  expectAt(0, () => {
    second = sitting.dealAgain(sitting.game.module);
    return second;
  });
  expectAt(line.length - 1, () => sitting.game);
  for (const [turn, move] of sitting.played.entries()) expectAt(turn + 1, () => after(second, move));
}

/** Undo and redo run none of a game's effects, so what this finds shows on the table after one press of Undo. */
export function undoEachMove(sitting: Sitting): void {
  let before: Likeness | undefined;
  for (const game of sitting.walk(60)) {
    const now = likenessOf(game);
    if (before) {
      game.undo();
      const difference = differenceFrom(before, () => game);
      if (difference) throw findings.closureState(AFTER_UNDO, difference);
      game.redo();
    }
    before = now;
  }
}

/**
 * One game plays straight on. Its twin undoes, redoes and strays on the way, and must agree wherever it stands.
 * A rerun only makes its last move a second time, which a person can repeat.
 */
export function undoInAnyMix(sitting: Sitting): void {
  const twin = sitting.dealAgain();
  const line: Likeness[] = [];
  let turn = 0;
  const step = (when: Translated, by: number, act: () => unknown): void => {
    sitting.site.breathe();
    turn += by;
    const difference = differenceFrom(line[turn] as Likeness, () => {
      act();
      return twin;
    });
    if (difference) throw findings.closureState(when, difference);
  };
  const undo = () => step(AFTER_UNDO, -1, () => twin.undo());
  const redo = () => step({ en: 'After Undo and Redo', ja: '元に戻してからやり直すと' }, 1, () => twin.redo());
  const catchUp = (): void => {
    for (const move of sitting.played.slice(turn)) {
      step({ en: 'When a move is undone and then made again', ja: '元に戻してから同じ手をもう一度行うと' }, 1, () =>
        after(twin, move),
      );
    }
  };
  const stray = (): void => {
    const move = sitting.pick(twin.legalMoves());
    if (!move) return;
    // The twin has agreed so far, so an error in a move off the line is an error of its own.
    const beyond = sitting.played.splice(turn);
    sitting.trying = move;
    if (!twin.play(move).ok) throw findings.listedButRefused(formatMove(move));
    step({ en: `After ${formatMove(move)} and Undo`, ja: `${formatMove(move)} のあとで元に戻すと` }, 0, () =>
      twin.undo(),
    );
    sitting.trying = null;
    sitting.played.push(...beyond);
  };

  for (const game of sitting.walk(100)) {
    line.push(likenessOf(game));
    if (line.length === 1) continue;
    catchUp();
    if (sitting.plan.moves || sitting.random() < 0.5) continue;
    do undo();
    while (turn > 0 && sitting.random() < 0.4);
    while (turn < line.length - 1 && sitting.random() < 0.3) redo();
    if (sitting.random() < 0.5) stray();
    catchUp();
  }
  if (turn > 0) undo();
  catchUp();
  while (turn > 0) undo();
  while (turn < line.length - 1) redo();
}

/** Saves with two turns undone, and opens the save with a fresh copy of the module. */
export function saveAndOpen(sitting: Sitting): void {
  const { game, site } = sitting;
  Array.from(sitting.walk(80));
  game.undo();
  game.undo();
  let copy: Game | undefined;
  do {
    site.breathe();
    const difference = differenceFrom(likenessOf(game), () => {
      copy?.redo();
      copy ??= replay(site.load(), parseRecord(JSON.parse(JSON.stringify(recordOf(game)))));
      return copy;
    });
    if (difference)
      throw findings.closureState(
        { en: 'When the game is saved and opened again', ja: 'ゲームを保存して開き直すと' },
        difference,
      );
  } while (game.redo());
}

function after(game: Game, move: Move): Game {
  playTurn(game, formatMove(move), { en: 'the next move', ja: '次の手' });
  return game;
}
