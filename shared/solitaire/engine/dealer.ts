// What a front end talks to. It is asynchronous and answers in plain data, so the engine can sit anywhere.
import type { GameModule, Text } from './api.ts';
import type { Game } from './game.ts';
import { grabCounts, objectToGrab } from './legality.ts';
import type { Move } from './move.ts';
import { type GameRecord, recordOf, replay } from './record.ts';
import { type Snapshot, snapshotOf } from './snapshot.ts';

export interface Update {
  /** One snapshot per transfer on the way here. */
  readonly frames: readonly Snapshot[];
  readonly now: Snapshot;
  readonly legal: readonly Move[];
  /** For each pile, the numbers of cards that can be picked up, whether or not they have anywhere to go. */
  readonly grabs: Readonly<Record<string, readonly number[]>>;
  readonly won: boolean;
  readonly score: number | null;
  readonly record: GameRecord;
}

export type Outcome = { readonly ok: true; readonly update: Update } | { readonly ok: false; readonly reason: Text };

export interface Dealer {
  /** Rejects with a `RecordError` if the record does not replay; the game being played is then untouched. */
  open(record: GameRecord): Promise<Update>;
  play(move: Move): Promise<Outcome>;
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

  constructor(private readonly module: GameModule) {}

  async open(record: GameRecord): Promise<Update> {
    const untouched = record.moves.length + record.redo.length === 0;
    this.#frames = untouched ? [] : undefined;
    this.#game = replay(this.module, record, {
      cardsChanged: (cards, table) => this.#frames?.push(snapshotOf(table, cards)),
    });
    return this.#update();
  }

  async play(move: Move): Promise<Outcome> {
    this.#frames = [];
    const played = this.#current.play(move);
    return played.ok ? { ok: true, update: this.#update() } : { ok: false, reason: played.reason };
  }

  async undo(): Promise<Update | null> {
    this.#frames = undefined;
    return this.#current.undo() ? this.#update() : null;
  }

  async redo(): Promise<Update | null> {
    this.#frames = undefined;
    return this.#current.redo() ? this.#update() : null;
  }

  async objectToGrab(id: string, count: number): Promise<Text | null> {
    const pile = this.#current.table.find(id);
    return pile ? objectToGrab(pile, count) : null;
  }

  get #current(): Game {
    if (!this.#game) throw new Error('No game is open.');
    return this.#game;
  }

  #update(): Update {
    const game = this.#current;
    const { table, won, score } = game;
    return {
      frames: this.#frames ?? [],
      now: snapshotOf(table),
      legal: game.legalMoves(),
      grabs: Object.fromEntries(table.allPiles.map((pile) => [pile.id, won ? [] : grabCounts(pile)])),
      won,
      score,
      record: recordOf(game),
    };
  }
}
