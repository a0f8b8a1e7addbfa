// The engine's side of the sandbox: one script, one game of it, and a console on that game.
import { type Language, TextError } from '../../text.ts';
import type { AutoPlay } from '../advice/auto-play.ts';
import { checkGame } from '../conformance/check-game.ts';
import type { Report } from '../conformance/report.ts';
import { Adviser } from '../counsel/adviser.ts';
import type { Question, Reply } from '../counsel/question.ts';
import type { GameModule, Text } from '../engine/api.ts';
import { LocalDealer, type Outcome, type Update } from '../engine/dealer.ts';
import type { Move } from '../engine/move.ts';
import { type GameRecord, playTurn } from '../engine/record.ts';
import { generalSearch } from '../solver/general.ts';
import { GameConsole } from './console.ts';
import { type Fault, faultOf, ScriptError } from './fault.ts';
import { loadScript } from './load.ts';
import { type GameInfo, infoOf } from './module.ts';

interface HostSite {
  /** Called between the steps of long work, and never by way of a script. */
  working(): void;
  /** How long the request in hand has taken. */
  elapsedMs(): number;
  /** The language in which it wants faults, findings and the console's answers. */
  language(): Language;
}

/** How long a mere convenience may keep the player's next move waiting. */
const PATIENCE_MS = 250;

type LineOutcome = { ok: true; result: string | null; update: Update | null } | { ok: false; fault: Fault };

export class ScriptHost {
  #module?: GameModule;
  #dealer?: LocalDealer;
  #console?: GameConsole;
  readonly #adviser = new Adviser(generalSearch);

  constructor(private readonly site: HostSite) {}

  /** Returns what the script says of itself. Its records bear `id`, since two scripts may call themselves the same. */
  load(source: string, id: string): GameInfo {
    const module = loadScript(source);
    this.#module = { ...module, id };
    return infoOf(module);
  }

  /** The suite changes globals as it goes, so this is for a host that is used for nothing else. */
  check(source: string): Report {
    return checkGame(
      () => loadScript(source),
      () => this.site.working(),
      this.site.language(),
    );
  }

  /** If the record does not replay, the game being played goes on. */
  async open(record: GameRecord): Promise<Update> {
    const dealer = new LocalDealer(this.#loaded, { turnReplayed: () => this.site.working() });
    const update = await dealer.open(record);
    this.#dealer = dealer;
    this.#console = new GameConsole(dealer.game);
    return update;
  }

  play(move: Move, autoPlay?: AutoPlay): Promise<Outcome> {
    return this.#open.dealer.play(move, autoPlay);
  }

  /** Takes a turn as a record writes it. Throws a `RecordError` if it cannot be taken. */
  retake(turn: string): Update | null {
    const { dealer } = this.#open;
    return dealer.watch(() => playTurn(dealer.game, turn));
  }

  finish(): Promise<Update | null> {
    return this.#open.dealer.finish();
  }

  undo(): Promise<Update | null> {
    return this.#open.dealer.undo();
  }

  redo(): Promise<Update | null> {
    return this.#open.dealer.redo();
  }

  /** The search tries moves that nobody has made, so an error in one of them is not news yet. */
  isStuck(): Promise<boolean> {
    return this.#open.dealer.isStuck(() => this.site.elapsedMs() > PATIENCE_MS).catch(() => false);
  }

  objectToGrab(pile: string, count: number): Promise<Text | null> {
    return this.#open.dealer.objectToGrab(pile, count);
  }

  run(line: string): LineOutcome {
    const { dealer, lines } = this.#open;
    let outcome: LineOutcome = { ok: true, result: null, update: null };
    const update = dealer.watch(() => {
      try {
        outcome = { ok: true, result: lines.run(line, this.site.language()), update: null };
      } catch (error) {
        // A place in the line itself would be taken for one in the script.
        const fault = faultOf(error, this.site.language());
        outcome = { ok: false, fault: error instanceof ScriptError ? { message: fault.message } : fault };
      }
    });
    return outcome.ok ? { ...outcome, update } : outcome;
  }

  complete(text: string): ReturnType<GameConsole['complete']> {
    return this.#open.lines.complete(text);
  }

  /** The search moves the open game's cards, so these three are for a host that nobody plays on. */
  begin(question: Question): null {
    this.#adviser.begin(question, this.#loaded, () => this.#open.dealer.game);
    return null;
  }

  proceed(forMs: number): Reply | null {
    return this.#adviser.proceed(() => this.site.elapsedMs() >= forMs);
  }

  rest(): null {
    this.#adviser.rest();
    return null;
  }

  get #loaded(): GameModule {
    if (!this.#module) throw new TextError({ en: 'No script is loaded.', ja: 'スクリプトが読み込まれていません。' });
    return this.#module;
  }

  get #open(): { dealer: LocalDealer; lines: GameConsole } {
    if (!this.#dealer || !this.#console)
      throw new TextError({ en: 'No game is open.', ja: 'ゲームが開かれていません。' });
    return { dealer: this.#dealer, lines: this.#console };
  }
}
