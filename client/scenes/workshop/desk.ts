import { batch, signal } from '@preact/signals';
import type { Script } from '../../../shared/saves/script.ts';
import type { Report } from '../../../shared/solitaire/conformance/report.ts';
import { type Fault, faultOf } from '../../../shared/solitaire/scripts/fault.ts';
import { checkScript } from '../../sandbox/check.ts';
import type { DeviceScripts } from '../../saves/device-scripts.ts';
import { newId } from '../../saves/ids.ts';
import { Draft } from './draft.ts';
import { movedLine } from './moved-line.ts';

/** What the editor has to say under the script. `source` is the text that it is about. */
export type Finding =
  | { is: 'fault'; fault: Fault; source: string }
  | { is: 'checking' }
  | { is: 'report'; report: Report; source: string }
  /** A file or an edit that could not be taken. */
  | { is: 'refusal'; why: string };

/** The line to mark and scroll to. With `enter`, the cursor goes there too. */
export type Pointer = { line: number; column?: number; enter: boolean };

/** The editor's side of the Workshop: the open script, and what is known to be wrong with it. */
export class Desk {
  readonly draft = signal<Draft | null>(null);
  readonly finding = signal<Finding | null>(null);
  readonly pointer = signal<Pointer | null>(null);
  #checking?: AbortController;

  constructor(
    readonly scripts: DeviceScripts,
    life: AbortSignal,
  ) {
    life.addEventListener('abort', () => {
      this.#checking?.abort();
      this.draft.peek()?.close();
    });
  }

  open(script: Script | null): void {
    if (script && script.id === this.draft.value?.id) return;
    this.draft.value?.close();
    batch(() => {
      this.tell(null);
      this.draft.value = script && new Draft(script, this.scripts, { gone: () => this.open(null) });
    });
  }

  /** A script with this text. A copy that was never changed is used again, so that looking around leaves no litter. */
  scriptWith(source: string): Script | undefined {
    this.draft.value?.save();
    const alike = this.scripts.list().find((script) => script.source === source);
    if (alike) return alike;
    const id = newId();
    this.scripts.put({ id, source, game: null });
    return this.scripts.find(id);
  }

  /** Takes the place of the last finding, and of a check that is under way. */
  tell(finding: Finding | null): void {
    this.#checking?.abort();
    batch(() => {
      this.finding.value = finding;
      this.pointer.value = null;
      if (finding?.is === 'fault') this.pointAt(finding.fault, finding.source, false);
    });
  }

  /** A fault during play leaves a check be, which may well have led to it and has more to say. */
  faultInPlay(fault: Fault, source: string): void {
    const shown = this.finding.value;
    const failing = shown?.is === 'report' && !shown.report.ok && shown.source === source;
    if (failing || shown?.is === 'checking') this.pointAt(fault, source, false);
    else this.tell({ is: 'fault', fault, source });
  }

  /** The place is in `source`, which the editor may have left behind. */
  pointAt({ line, column }: Omit<Fault, 'message'>, source: string, enter: boolean): void {
    const now = this.draft.value?.source.value;
    if (!line || now === undefined) return;
    const moved = movedLine(line, source, now);
    if (moved || enter) this.pointer.value = { line: moved ?? line, column, enter };
  }

  async check(): Promise<void> {
    const draft = this.draft.value;
    if (!draft) return;
    draft.save();
    this.tell({ is: 'checking' });
    const life = new AbortController();
    this.#checking = life;
    const source = draft.source.value;
    const finding = await checkScript(source, life.signal).then(
      (report): Finding => ({ is: 'report', report, source }),
      (error): Finding => ({ is: 'fault', fault: faultOf(error), source }),
    );
    if (life.signal.aborted) return;
    this.tell(finding);
    if (finding.is !== 'report') return;
    const [line] = finding.report.checks.flatMap((check) => (check.status === 'failed' && check.line) || []);
    this.pointAt({ line }, source, false);
  }
}
