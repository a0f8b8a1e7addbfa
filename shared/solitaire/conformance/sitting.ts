import { randomStream } from '../../random.ts';
import type { GameModule, Options } from '../engine/api.ts';
import { Game } from '../engine/game.ts';
import { formatMove, type Move } from '../engine/move.ts';
import { findings } from './findings.ts';

/** What a sitting needs of the suite. */
export interface SittingSite {
  load(): GameModule;
  breathe(): void;
}

/** With `moves`, it is a rerun: they are played in place of random ones, less any that are no longer legal. */
export interface Plan {
  readonly options: Options;
  readonly deal: number;
  readonly moves?: readonly Move[];
}

const sourceOf = (move: Move): string => (move.kind === 'tap' ? move.pile : move.from);

/** One deal for a probe to look at. It keeps the moves made, so that a fault can be shown again. */
export class Sitting {
  readonly random: () => number;
  readonly played: Move[] = [];
  /** The move under way, which is the one to blame if something throws. */
  trying: Move | null = null;
  #game?: Game;

  constructor(
    readonly site: SittingSite,
    readonly plan: Plan,
  ) {
    this.random = randomStream(plan.deal);
  }

  get game(): Game {
    this.#game ??= this.dealAgain();
    return this.#game;
  }

  /** The same deal on another table, by default from a fresh copy of the module. */
  dealAgain(module = this.site.load()): Game {
    this.site.breathe();
    return new Game(module, { deal: this.plan.deal, options: this.plan.options });
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[Math.floor(this.random() * items.length)];
  }

  /** Plays up to `turns` moves, and stops to be looked at after the deal and after each. */
  *walk(turns: number): Generator<Game> {
    yield this.game;
    for (const move of this.plan.moves ? this.#stillLegal(this.plan.moves) : this.#wander(turns)) {
      this.trying = move;
      if (!this.game.play(move).ok) throw findings.listedButRefused(formatMove(move));
      this.trying = null;
      this.played.push(move);
      this.site.breathe();
      yield this.game;
    }
  }

  /** For a costly look: it stops at a `share` of the positions, or in a rerun at the last alone. */
  *sample(turns: number, share: number): Generator<Game> {
    for (const game of this.walk(turns)) if (!this.plan.moves && this.random() < share) yield game;
    yield this.game;
  }

  *#stillLegal(moves: readonly Move[]): Generator<Move> {
    for (const move of moves) {
      this.site.breathe();
      if (this.game.legalMoves().map(formatMove).includes(formatMove(move))) yield move;
    }
  }

  /** A pile is picked first, so that no one kind of move swamps the rest. Odd deals press on towards the end. */
  *#wander(turns: number): Generator<Move> {
    const isHome = (id: string): boolean => this.game.table.find(id)?.role === 'foundation';
    for (let turn = 0; turn < turns; turn++) {
      const legal = this.game.legalMoves();
      const homeward = legal.filter((move) => move.kind === 'drop' && isHome(move.to) && !isHome(move.from));
      const choices = this.plan.deal % 2 === 1 && homeward.length > 0 && this.random() < 0.7 ? homeward : legal;
      const pile = this.pick([...new Set(choices.map(sourceOf))]);
      const move = this.pick(choices.filter((choice) => sourceOf(choice) === pile));
      if (!move) return;
      yield move;
    }
  }
}
