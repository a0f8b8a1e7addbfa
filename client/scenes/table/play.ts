import { type Signal, signal } from '@preact/signals';
import type { Save } from '../../../shared/saves/save.ts';
import type { GameRecord } from '../../../shared/solitaire/engine/record.ts';
import type { Fault } from '../../../shared/solitaire/scripts/fault.ts';
import { keepListing, type LoadedGame } from '../../saves/load-game.ts';
import type { Locker } from '../../saves/locker.ts';
import { wantsWinnable } from '../../settings/winnable-only.ts';
import { WinnableDeals } from '../../solver/winnable-deals.ts';
import type { Stage } from '../../stage/stage.ts';
import { CardTable } from '../../table/card-table.ts';
import { Companion } from '../../table/companion.ts';
import { Counsel } from '../../table/counsel.ts';
import { Remarks } from '../../table/remarks.ts';
import { text } from '../../text/index.ts';
import { Attempt, type AttemptSite } from './attempt.ts';
import { freshRecord, type Request } from './request.ts';
import { waitForDeal } from './wait-for-deal.ts';

export interface PlaySite extends AttemptSite {
  /** What last went wrong in a script during play. */
  readonly fault: Signal<Fault | null>;
  /** This game is now on the table. */
  opened(record: GameRecord): void;
}

/** One game, deal after deal: joins the table to the attempt, the cat and the solver. */
export class Play {
  readonly attempt: Attempt;
  readonly companion: Companion;
  readonly table: CardTable;
  readonly deals: WinnableDeals;
  readonly counsel: Counsel;
  readonly celebrating = signal(false);

  constructor(
    private readonly stage: Stage,
    readonly game: LoadedGame,
    private readonly locker: Locker,
    private readonly site: PlaySite,
  ) {
    const { dealer, solver, own } = game;
    const attempt = new Attempt(stage, locker, site);
    const companion = new Companion(stage);
    this.attempt = attempt;
    this.companion = companion;
    this.table = new CardTable(stage, dealer, {
      played: (update, before) => {
        site.fault.value = null;
        attempt.played(update);
        this.celebrating.value = false;
        companion.watch(update, before);
      },
      refused: (why) => {
        const fault = site.fault.peek();
        if (!fault || why !== text().sandbox.failed(fault)) companion.say(why, 'sorry');
      },
      asked: (question) => companion.say(question, 'thinking'),
      // A script's dealer looks for itself, in its sandbox.
      isStuck: own ? undefined : (record, signal) => solver.isStuck(record, signal),
      celebrating: () => {
        this.celebrating.value = true;
        companion.feel('cheering');
      },
    });
    this.deals = new WinnableDeals(solver, stage.signal);
    this.counsel = new Counsel(stage, this.table, new Remarks(stage, this.table, companion), {
      solver: () => solver,
      helped: () => attempt.noteHelp(),
      deals: this.deals,
    });
    const stopWatching = this.table.stuck.subscribe((stuck) => stuck && attempt.clock.setUnderWay(false));
    stage.signal.addEventListener('abort', stopWatching);
  }

  /** Rejects, and leaves the table as it is, if the save does not replay. */
  resume(save: Save): Promise<void> {
    return this.#open(save.record, { save });
  }

  /** Without a number, the deal is a winnable one if the player wants that and one can be found. */
  async deal(request: Request): Promise<void> {
    const { deals, table } = this;
    const { remarks } = this.counsel;
    const { module, options } = request;
    if (request.deal !== undefined || !wantsWinnable(module.id)) return this.#open(freshRecord(request));
    const found = deals.takeNext(options) ?? (await waitForDeal(options, deals, remarks, !!table.update.peek()));
    if (found === 'called off' || this.stage.signal.aborted) return;
    if (typeof found === 'object') {
      return this.#open(freshRecord({ ...request, deal: found.deal }), { line: found.moves });
    }
    await this.#open(freshRecord(request));
    if (found === 'none found') remarks.say({ is: 'answer', words: text().counsel.ordinaryDeal, mood: 'sorry' });
  }

  /** `line` is a way to win, if one is known. */
  async #open(record: GameRecord, { save, line }: { save?: Save; line?: readonly string[] } = {}): Promise<void> {
    const { attempt, companion, deals } = this;
    const { module, own } = this.game;
    const update = await this.table.open(record);
    if (this.stage.signal.aborted) return;
    attempt.begin(update, save);
    const wanted = wantsWinnable(module.id);
    deals.begin(update.record, line);
    // Solving a script costs a second sandbox, so it waits to be wanted.
    void deals.examine(update.record, !own || wanted);
    if (wanted) void deals.findNext(update.record.options ?? {});
    this.site.fault.value = null;
    if (own && !save) keepListing(this.locker, own, update.now);
    this.celebrating.value = false;
    companion.feel('idle');
    if (!save && attempt.ticket.peek()) companion.say(text().daily.welcome, 'pleased');
    if (save?.counts === false) companion.say(text()[own ? 'scripts' : 'watch'].doesNotCount, 'idle');
    this.site.opened(update.record);
  }
}
