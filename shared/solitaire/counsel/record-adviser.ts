import { findGame } from '../catalogue.ts';
import type { GameModule } from '../engine/api.ts';
import { Game } from '../engine/game.ts';
import { type GameRecord, playTurn } from '../engine/record.ts';
import type { Strategy } from '../solver/solve.ts';
import { Adviser } from './adviser.ts';
import type { Question, Reply } from './question.ts';

const startOf = ({ game, rules, options, deal, piles, counters }: GameRecord): string =>
  JSON.stringify([game, rules, options, deal, piles, counters]);

/** An adviser for a bundled game that is being played elsewhere. It keeps a copy, and brings it up to each record. */
export class RecordAdviser {
  readonly #adviser: Adviser;
  readonly #module: GameModule;
  #copy?: { start: string; game: Game };

  constructor(id: string, strategy: Strategy) {
    const module = findGame(id);
    if (!module) throw new Error(`There is no game "${id}".`);
    this.#module = module;
    this.#adviser = new Adviser(strategy);
  }

  /** Only a question about deals needs no record. */
  begin(question: Question, record: GameRecord | undefined): void {
    this.#adviser.begin(question, this.#module, () => this.#follow(record));
  }

  proceed = (pause: () => boolean): Reply | null => this.#adviser.proceed(pause);
  rest = (): void => this.#adviser.rest();

  #follow(record: GameRecord | undefined): Game {
    if (!record) throw new Error('No game is open.');
    const start = startOf(record);
    if (this.#copy?.start !== start) this.#copy = { start, game: new Game(this.#module, record) };
    const { game } = this.#copy;
    const { done } = game.history;
    const fork = done.findIndex((turn, index) => turn !== record.moves[index]);
    const shared = fork < 0 ? done.length : fork;
    for (const _ of done.slice(shared)) game.undo();
    for (const turn of record.moves.slice(shared)) playTurn(game, turn);
    return game;
  }
}
