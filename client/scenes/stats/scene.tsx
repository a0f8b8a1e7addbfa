import { signal } from '@preact/signals';
import type { Result } from '../../../shared/saves/result.ts';
import { type Handoff, tableAt } from '../../app/handoff.ts';
import { ParlourScene } from '../../app/scene.ts';
import { WALL } from '../../art/palette.ts';
import { locker, whenLockerOpens } from '../../saves/player.ts';
import { downloadRecord, readRecordFile } from '../../saves/record-file.ts';
import { text } from '../../text/index.ts';
import { Stats } from './Stats.tsx';
import type { StatsSite } from './site.ts';

export class StatsScene extends ParlourScene<'stats'> {
  readonly #trouble = signal(this.handoff.trouble ?? null);
  readonly #here: Handoff<'stats'> = { scene: 'stats', game: this.handoff.game };

  protected enter(): void {
    const { go } = this.site;
    const site: StatsSite = {
      menuChosen: () => go({ scene: 'menu' }),
      statsChosen: (game) => go({ scene: 'stats', game }),
      playChosen: (game, options) => go(tableAt({ game, options })),
      watchChosen: ({ id }) => go({ scene: 'watch', caller: this.#here, attempt: id }),
      exportChosen: (result) => void this.#export(result),
      dealAgainChosen: (result) => go({ ...tableAt(result), fresh: true }),
      fileChosen: (file) => void this.#open(file),
    };
    this.show(<Stats game={this.handoff.game} trouble={this.#trouble} site={site} />, WALL);
    void locker.value?.sync?.now();
  }

  async #export(result: Result): Promise<void> {
    this.#trouble.value = null;
    const found = await (await whenLockerOpens()).record(result);
    if (found.ok) downloadRecord(found.record);
    else this.#trouble.value = text().failure(found);
  }

  async #open(file: File): Promise<void> {
    this.#trouble.value = null;
    const read = await readRecordFile(file);
    if (read.is === 'record') this.site.go({ scene: 'watch', caller: this.#here, record: read.record });
    else this.#trouble.value = text().stats.fileFault(read);
  }
}
