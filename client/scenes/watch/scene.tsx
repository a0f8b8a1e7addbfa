import { effect } from '@preact/signals';
import { refuse } from '../../../shared/protocol/reply.ts';
import { findGame } from '../../../shared/solitaire/catalogue.ts';
import type { GameRecord } from '../../../shared/solitaire/engine/record.ts';
import { RecordError } from '../../../shared/solitaire/engine/start.ts';
import { tableAt } from '../../app/handoff.ts';
import { ParlourScene } from '../../app/scene.ts';
import { newId } from '../../saves/ids.ts';
import type { Locker } from '../../saves/locker.ts';
import { locker, whenLockerOpens } from '../../saves/player.ts';
import { FELTS } from '../../settings/looks.ts';
import { settings } from '../../settings/settings.ts';
import { text } from '../../text/index.ts';
import { Playback } from './playback.ts';
import { Watch, type WatchSite } from './Watch.tsx';

export class WatchScene extends ParlourScene<'watch'> {
  protected enter(): void {
    void this.#begin();
  }

  async #begin(): Promise<void> {
    const { handoff, signal } = this;
    const own = await whenLockerOpens();
    const found =
      'record' in handoff ? ({ ok: true, record: handoff.record } as const) : await fromHistory(own, handoff.attempt);
    if (signal.aborted) return;
    const leave = (): void => this.site.go(handoff.caller);
    const stop = effect(() => void (locker.value !== own && leave()));
    signal.addEventListener('abort', stop);

    const playback = found.ok ? this.#load(found.record) : text().failure(found);
    if (typeof playback === 'string') {
      // Back must not lead to this address again.
      this.site.readdress(handoff.caller);
      this.site.go({ ...handoff.caller, trouble: playback });
      return;
    }
    const site: WatchSite = { leave, playOn: () => this.#playOn(own, playback) };
    this.show(<Watch playback={playback} site={site} />, FELTS[settings.value.felt].edge);
    playback.play();
  }

  /** The playback, or why there can be none. */
  #load(record: GameRecord): Playback | string {
    const { fileFault } = text().stats;
    const module = findGame(record.game);
    if (!module) return fileFault({ is: 'unknown-game', game: record.game });
    try {
      return new Playback(this.stage, module, record);
    } catch (error) {
      if (error instanceof RecordError) return fileFault({ is: 'damaged', detail: error.message });
      throw error;
    }
  }

  /** The moves so far may be anybody's, or a win already counted, so this game never counts. */
  #playOn({ saves }: Locker, { record: whole, at, won }: Playback): void {
    const id = newId();
    const record = {
      ...whole,
      moves: whole.moves.slice(0, at.value),
      redo: [...whole.moves.slice(at.value), ...whole.redo],
    };
    saves.put({ id, attempt: id, counts: false, won, record });
    this.site.go({ ...tableAt(record), attempt: id });
  }
}

async function fromHistory(own: Locker, id: string): ReturnType<Locker['record']> {
  const find = () => own.history.results.value.find((result) => result.id === id);
  await own.history.ready;
  if (!find()) await own.sync?.now();
  const result = find();
  return result ? own.record(result) : refuse('no-such-record');
}
