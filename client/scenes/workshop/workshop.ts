import { effect, signal } from '@preact/signals';
import type { Fault } from '../../../shared/solitaire/scripts/fault.ts';
import type { Handoff } from '../../app/handoff.ts';
import type { SceneSite } from '../../app/scene.ts';
import type { Locker } from '../../saves/locker.ts';
import type { Stage } from '../../stage/stage.ts';
import { moduleText, text } from '../../text/index.ts';
import { Bench } from './bench.ts';
import type { Dealing } from './dealing.ts';
import { type Kept, readKept, type Subject, writeKept } from './kept.ts';
import { EMPTY } from './subject.ts';
import { Transcript } from './transcript.ts';
import { View } from './view.ts';

/** Joins the table and the console, and keeps them for the next visit. */
export class Workshop {
  readonly bench: Bench;
  readonly transcript: Transcript;
  readonly view: View;
  /** True if the game on the table would not come back after a reload. */
  readonly unkept = signal(false);
  readonly #kept: Kept;

  constructor(
    stage: Stage,
    locker: Locker,
    private readonly site: SceneSite,
  ) {
    this.#kept = readKept(locker.workshopKey);
    this.transcript = new Transcript(this.#kept);
    this.view = new View('console', stage.signal);
    this.bench = new Bench(stage, this.transcript, { faulted: (fault) => this.#report(fault) });
    const stop = effect(() => {
      const [subject, session] = [this.bench.seated.value?.subject, this.bench.session.value];
      this.unkept.value = !writeKept(locker.workshopKey, {
        ...this.#kept,
        table: subject && session ? { subject, session } : this.#kept.table,
        entries: this.transcript.entries.value,
        lines: this.transcript.lines.value,
      });
    });
    stage.signal.addEventListener('abort', stop);
  }

  async arrive({ game, record }: Handoff<'workshop'>): Promise<void> {
    const { table } = this.#kept;
    const seating = game
      ? await this.bench.seat({ is: 'game', id: game }, record && { format: 1, record, steps: [] })
      : await this.bench.seat(table?.subject ?? EMPTY, table?.session);
    if (seating.is !== 'failed') return;
    this.#report(seating.fault);
    await this.deal(EMPTY);
  }

  async deal(subject: Subject, dealing?: Dealing): Promise<void> {
    const seating = await this.bench.seat(subject, dealing);
    if (seating.is === 'failed') this.#report(seating.fault);
    if (seating.is === 'seated') this.transcript.add('note', text().workshop.onTable(moduleText(seating.info.name)));
  }

  leave(): void {
    this.site.go({ scene: 'menu' });
  }

  #report({ message }: Fault): void {
    this.transcript.add('error', message);
  }
}
