import { signal } from '@preact/signals';
import type { Save } from '../../../shared/saves/save.ts';
import { LocalDealer } from '../../../shared/solitaire/engine/dealer.ts';
import type { GameRecord } from '../../../shared/solitaire/engine/record.ts';
import { ParlourScene } from '../../app/scene.ts';
import { FELT } from '../../art/palette.ts';
import { whenLockerOpens } from '../../saves/player.ts';
import { FELTS } from '../../settings/looks.ts';
import { settings } from '../../settings/settings.ts';
import { CardTable } from '../../table/card-table.ts';
import { Companion } from '../../table/companion.ts';
import { text } from '../../text/index.ts';
import { Attempt } from './attempt.ts';
import { withLastOptions } from './last-options.ts';
import { NoTable } from './NoTable.tsx';
import { addressParts, freshRecord, type Request, readRequest, saveFor } from './request.ts';
import type { TableSite } from './site.ts';
import { TableOverlay } from './TableOverlay.tsx';

export class TableScene extends ParlourScene<'table'> {
  protected enter(): void {
    const request = readRequest(this.handoff);
    if (typeof request === 'string')
      this.show(<NoTable why={request} onLeave={() => this.site.go({ scene: 'menu' })} />, FELT);
    else void this.#sitDown(request);
  }

  async #sitDown(request: Request): Promise<void> {
    const { module } = request;
    const locker = await whenLockerOpens();
    if (this.signal.aborted) return;
    const attempt = new Attempt(this.stage, locker, {
      // A save that does not replay leaves the table as it is.
      movedOn: (save) => void open(save.record, save).catch(() => {}),
      playerChanged: () => this.site.go(this.handoff),
    });
    const companion = new Companion(this.stage);
    const celebrating = signal(false);
    const table = new CardTable(this.stage, new LocalDealer(module), {
      played(update, before) {
        attempt.played(update);
        celebrating.value = false;
        companion.watch(update, before);
      },
      refused: (why) => companion.say(why, 'sorry'),
      asked: (question) => companion.say(question, 'thinking'),
      celebrating() {
        celebrating.value = true;
        companion.feel('cheering');
      },
    });

    const stopWatching = table.stuck.subscribe((stuck) => stuck && attempt.clock.setUnderWay(false));
    this.signal.addEventListener('abort', stopWatching);

    const open = async (record: GameRecord, save?: Save): Promise<void> => {
      const update = await table.open(record);
      attempt.begin(update, save);
      celebrating.value = false;
      companion.feel('idle');
      if (save?.counts === false) companion.say(text().watch.doesNotCount, 'idle');
      this.site.readdress({ ...this.handoff, ...addressParts(module, update.record) });
    };
    const site: TableSite = {
      leave: () => this.site.go(this.handoff.caller),
      seeStatistics: () => this.site.go({ scene: 'stats', game: module.id }),
      deal: (options, deal) => void open(freshRecord({ module, options, deal })),
    };
    this.show(
      <TableOverlay {...{ module, table, attempt, companion, celebrating, site }} />,
      FELTS[settings.value.felt].edge,
    );

    const save = saveFor(request, this.handoff, locker.saves.list());
    if (!save && module.options) await locker.history.ready;
    if (this.signal.aborted) return;
    const fresh = freshRecord(withLastOptions(request, locker.history.results.peek()));
    try {
      await open(save?.record ?? fresh, save);
    } catch (error) {
      if (!save) throw error;
      await open(fresh);
      companion.say(text().table.saveDamaged, 'sorry');
    }
  }
}
