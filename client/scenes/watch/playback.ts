import { signal } from '@preact/signals';
import type { GameModule } from '../../../shared/solitaire/engine/api.ts';
import type { Game } from '../../../shared/solitaire/engine/game.ts';
import { parseMove } from '../../../shared/solitaire/engine/move.ts';
import { type GameRecord, playTurn, replay } from '../../../shared/solitaire/engine/record.ts';
import { type Snapshot, snapshotOf } from '../../../shared/solitaire/engine/snapshot.ts';
import type { Stage } from '../../stage/stage.ts';
import { turnSummary } from '../../table/spoken.ts';
import { TableView } from '../../table/table-view.ts';

const TURN_MS = 700;
/** A turn of many transfers, such as a finish, needs longer before the next. */
const TRANSFER_MS = 110;
const SPEEDS = [1, 2, 4];

/** A record played back on the table's own picture. */
export class Playback {
  readonly view: TableView;
  /** How many turns have been played. */
  readonly at = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(1);
  /** The last step in words. Empty while playing, which would outrun a screen reader. */
  readonly spoken = signal('');
  readonly #game: Game;
  /** Present only while a single step is being played. */
  #frames?: Snapshot[];
  #cancelNext?: () => void;

  /** Throws a `RecordError` if the record does not replay. */
  constructor(
    private readonly stage: Stage,
    readonly module: GameModule,
    readonly record: GameRecord,
  ) {
    this.#game = replay(
      module,
      { ...record, redo: [] },
      { cardsChanged: (cards, table) => this.#frames?.push(snapshotOf(table, cards)) },
    );
    for (const _ of record.moves) this.#game.undo();
    // The last position stays on the table, with no celebration to scatter it.
    this.view = new TableView(stage, { celebrating() {} });
    this.view.resume(snapshotOf(this.#game.table), false);
  }

  get turns(): number {
    return this.record.moves.length;
  }

  get score(): number | null {
    return this.#game.score;
  }

  get won(): boolean {
    return this.#game.won;
  }

  /** At the end, it starts again. */
  play(): void {
    if (this.at.value === this.turns) this.seek(0);
    this.playing.value = true;
    this.#playAfter(TURN_MS);
  }

  pause(): void {
    this.#cancelNext?.();
    this.playing.value = false;
  }

  nextSpeed(): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + 1] ?? 1;
  }

  /** Pauses at the position after this many turns. */
  seek(turn: number): void {
    this.pause();
    this.#goTo(Math.max(0, Math.min(this.turns, turn)));
  }

  #playAfter(ms: number): void {
    this.#cancelNext?.();
    if (this.at.value === this.turns) this.pause();
    else
      this.#cancelNext = this.stage.after(ms / this.speed.value, () =>
        this.#playAfter(TURN_MS + TRANSFER_MS * this.#goTo(this.at.value + 1)),
      );
  }

  /** Returns how many transfers are being shown. */
  #goTo(turn: number): number {
    const from = this.at.value;
    const before = snapshotOf(this.#game.table);
    const ahead = this.record.moves.slice(from, turn);
    const frames: Snapshot[] = [];
    this.#frames = ahead.length === 1 ? frames : undefined;
    for (const moves of ahead) playTurn(this.#game, moves, 'A move');
    for (let back = from; back > turn; back--) this.#game.undo();

    const now = snapshotOf(this.#game.table);
    this.view.show(frames, now, false);
    this.at.value = turn;
    const move = ahead.length === 1 && !this.playing.value ? parseMove(ahead[0]?.split(' ')[0] ?? '') : null;
    this.spoken.value = move ? turnSummary(move, before, now) : '';
    return frames.length;
  }
}
