// What a front end talks to. It is asynchronous and answers in plain data, so the engine can sit anywhere.
import { TextError } from '../../text.ts';
import { type AutoPlay, undoAndSpare, withAutoPlay } from '../advice/auto-play.ts';
import { finishingMoves } from '../advice/finish.ts';
import { isStuck } from '../advice/stuck.ts';
import type { Card, GameModule, Text } from './api.ts';
import type { Game } from './game.ts';
import { grabCounts, objectToGrab } from './legality.ts';
import type { Move } from './move.ts';
import { type GameRecord, type ReplaySite, recordOf, replay } from './record.ts';
import { type Snapshot, snapshotOf } from './snapshot.ts';
import type { GameTable } from './table.ts';

export interface Update {
  /** One snapshot per transfer on the way here. */
  readonly frames: readonly Snapshot[];
  readonly now: Snapshot;
  readonly legal: readonly Move[];
  /** For each pile, the numbers of cards that can be picked up, whether or not they have anywhere to go. */
  readonly grabs: Readonly<Record<string, readonly number[]>>;
  readonly won: boolean;
  readonly canFinish: boolean;
  readonly score: number | null;
  readonly record: GameRecord;
}

export type Outcome = { readonly ok: true; readonly update: Update } | { readonly ok: false; readonly reason: Text };

export interface Dealer {
  /** Rejects with a `RecordError` if the record does not replay; the game being played is then untouched. */
  open(record: GameRecord): Promise<Update>;
  /** With `autoPlay`, the safe cards that follow go home in the same turn. */
  play(move: Move, autoPlay?: AutoPlay): Promise<Outcome>;
  /** Plays the rest of the game as one turn. Null unless `canFinish`. */
  finish(): Promise<Update | null>;
  /** True only if nothing is left but moves that go round in circles. It may search a little, so ask when idle. */
  isStuck(): Promise<boolean>;
  /** Null if there is nothing to undo. */
  undo(): Promise<Update | null>;
  redo(): Promise<Update | null>;
  /** Why those cards cannot be picked up, or null if they can. */
  objectToGrab(pile: string, count: number): Promise<Text | null>;
}

/** A dealer that runs the module right here. */
export class LocalDealer implements Dealer {
  #game?: Game;
  /** Absent while nobody is watching, as when a record is replayed. */
  #frames?: Snapshot[];

  /** What the opened record said that the engine does not keep. */
  #kept: Pick<GameRecord, 'elapsedMs' | 'helped'> = { elapsedMs: 0, helped: false };

  constructor(
    private readonly module: GameModule,
    private readonly site: ReplaySite = {},
  ) {}

  async open(record: GameRecord): Promise<Update> {
    const untouched = record.moves.length + record.redo.length === 0;
    this.#frames = untouched ? [] : undefined;
    this.#game = replay(this.module, record, {
      ...this.site,
      cardsChanged: (cards, table) => this.#addFrame(table, cards),
    });
    this.#kept = record;
    return this.#update();
  }

  async play(move: Move, autoPlay: AutoPlay = false): Promise<Outcome> {
    return this.#playTurn(withAutoPlay(this.game, move, autoPlay));
  }

  async finish(): Promise<Update | null> {
    const moves = finishingMoves(this.game);
    const outcome = moves && this.#playTurn(moves);
    return outcome?.ok ? outcome.update : null;
  }

  async isStuck(giveUp?: () => boolean): Promise<boolean> {
    return isStuck(this.game, giveUp);
  }

  /** For changes made straight to `game`. Null if they made no turn. */
  watch(change: () => void): Update | null {
    this.#frames = [];
    const turns = this.game.history.done.length;
    change();
    return this.game.history.done.length > turns ? this.#update() : null;
  }

  async undo(): Promise<Update | null> {
    this.#frames = undefined;
    return undoAndSpare(this.game) ? this.#update() : null;
  }

  async redo(): Promise<Update | null> {
    this.#frames = undefined;
    return this.game.redo() ? this.#update() : null;
  }

  async objectToGrab(id: string, count: number): Promise<Text | null> {
    const pile = this.game.table.find(id);
    return pile ? objectToGrab(pile, count) : null;
  }

  get game(): Game {
    if (!this.#game) throw new TextError({ en: 'No game is open.', ja: 'ゲームが開かれていません。' });
    return this.#game;
  }

  /** The new position is looked at while the turn is still open, so a rule that throws about it takes the turn back. */
  #playTurn(moves: Iterable<Move>): Outcome {
    const { game } = this;
    let view: View | undefined;
    function* thenLook(): Generator<Move> {
      yield* moves;
      view = viewOf(game);
    }
    this.#frames = [];
    const played = game.playTurn(thenLook());
    return played.ok ? { ok: true, update: this.#update(view) } : { ok: false, reason: played.reason };
  }

  #addFrame(table: GameTable, moved: readonly Card[]): void {
    try {
      this.#frames?.push(snapshotOf(table, moved));
    } catch {
      // A badge or a mark need not make sense of a move that is half made. A fault that lasts shows in `now`.
    }
  }

  #update(view = viewOf(this.game)): Update {
    return { frames: this.#frames ?? [], ...view, record: recordOf(this.game, this.#kept) };
  }
}

type View = Omit<Update, 'frames' | 'record'>;

function viewOf(game: Game): View {
  const { table, won, score } = game;
  return {
    now: snapshotOf(table),
    legal: game.legalMoves(),
    grabs: Object.fromEntries(table.allPiles.map((pile) => [pile.id, won ? [] : grabCounts(pile)])),
    won,
    canFinish: finishingMoves(game) !== null,
    score,
  };
}
