import { type Signal, signal } from '@preact/signals';
import type { Dealer, Update } from '../../../shared/solitaire/engine/dealer.ts';
import { type Move, parseMove } from '../../../shared/solitaire/engine/move.ts';
import type { GameRecord } from '../../../shared/solitaire/engine/record.ts';
import type { Snapshot } from '../../../shared/solitaire/engine/snapshot.ts';
import { type Fault, faultOf } from '../../../shared/solitaire/scripts/fault.ts';
import type { GameInfo } from '../../../shared/solitaire/scripts/module.ts';
import type { LoadedGame } from '../../saves/load-game.ts';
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
  readonly module: GameInfo;
  /** How many turns have been played. The table may still be catching up. */
  readonly at = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(1);
  /** The last step in words. Empty while playing, which would outrun a screen reader. */
  readonly spoken = signal('');
  /** What is on the table, and after how many turns. */
  readonly shown: Signal<{ at: number; update: Update }>;
  readonly #dealer: Dealer;
  /** Resolves to how many transfers are being shown. */
  #catchingUp = Promise.resolve(0);
  #cancelNext?: () => void;

  /** The game's dealer stands at `start`, the deal of a record that is known to replay. */
  constructor(
    private readonly stage: Stage,
    { module, dealer }: LoadedGame,
    readonly record: GameRecord,
    start: Update,
    private readonly site: { faulted(fault: Fault): void },
  ) {
    this.module = module;
    this.#dealer = dealer;
    this.shown = signal({ at: 0, update: start });
    // The last position stays on the table, with no celebration to scatter it.
    this.view = new TableView(stage, { celebrating() {} });
    this.view.resume(start.now, false);
  }

  get turns(): number {
    return this.record.moves.length;
  }

  get score(): number | null {
    return this.shown.value.update.score;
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
    void this.#goTo(Math.max(0, Math.min(this.turns, turn)));
  }

  #playAfter(ms: number): void {
    this.#cancelNext?.();
    if (this.at.value === this.turns) this.pause();
    else
      this.#cancelNext = this.stage.after(ms / this.speed.value, async () => {
        const transfers = await this.#goTo(this.at.value + 1);
        if (this.playing.value && !this.stage.signal.aborted) this.#playAfter(TURN_MS + TRANSFER_MS * transfers);
      });
  }

  /** A script's dealer answers late, so positions that the slider has already left are passed over. */
  #goTo(turn: number): Promise<number> {
    this.at.value = turn;
    this.#catchingUp = this.#catchingUp
      .then(() => this.#catchUp())
      .catch((error) => {
        this.site.faulted(faultOf(error));
        return 0;
      });
    return this.#catchingUp;
  }

  async #catchUp(): Promise<number> {
    const [at, before] = [this.at.value, this.shown.value];
    if (at === before.at) return 0;
    const turn = at === before.at + 1 ? this.record.moves[before.at] : undefined;
    const moves = turn?.split(' ').flatMap((written) => parseMove(written) ?? []) ?? [];
    const update = (await this.#step(moves)) ?? (await this.#jumpTo(at));
    if (this.stage.signal.aborted) return 0;
    this.view.show(update.frames, update.now, false);
    this.shown.value = { at, update };
    this.spoken.value = moves[0] && !this.playing.value ? turnSummary(moves[0], before.update.now, update.now) : '';
    return update.frames.length;
  }

  /** Null if there is no move to make, or one is refused. */
  async #step(moves: readonly Move[]): Promise<Update | null> {
    const frames: Snapshot[] = [];
    let last: Update | null = null;
    for (const move of moves) {
      const outcome = await this.#dealer.play(move);
      if (!outcome.ok) return null;
      last = outcome.update;
      frames.push(...last.frames);
    }
    return last && { ...last, frames };
  }

  async #jumpTo(at: number): Promise<Update> {
    const update = await this.#dealer.open({ ...this.record, moves: this.record.moves.slice(0, at), redo: [] });
    return { ...update, frames: [] };
  }
}
