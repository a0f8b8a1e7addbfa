import { effect } from '@preact/signals';
import { refuse } from '../../../shared/protocol/reply.ts';
import { noteOf } from '../../../shared/saves/fingerprint.ts';
import type { GameRecord } from '../../../shared/solitaire/engine/record.ts';
import { type Fault, faultOf } from '../../../shared/solitaire/scripts/fault.ts';
import { tableAt } from '../../app/handoff.ts';
import type { Failure } from '../../app/packets.ts';
import { ParlourScene } from '../../app/scene.ts';
import { newId } from '../../saves/ids.ts';
import { loadGame } from '../../saves/load-game.ts';
import type { Locker } from '../../saves/locker.ts';
import { misfitOf } from '../../saves/misfit.ts';
import { locker, whenLockerOpens } from '../../saves/player.ts';
import { FELTS } from '../../settings/looks.ts';
import { settings } from '../../settings/settings.ts';
import { text } from '../../text/index.ts';
import { Playback } from './playback.ts';
import { Watch, type WatchSite } from './Watch.tsx';

type Found = { ok: true; record: GameRecord; fingerprint?: number };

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

    const playback = found.ok ? await this.#load(found, own) : text().failure(found);
    if (signal.aborted) return;
    if (typeof playback === 'string') return this.#giveUp(playback);
    const site: WatchSite = { leave, playOn: () => this.#playOn(own, playback) };
    this.show(<Watch playback={playback} site={site} />, FELTS[settings.value.felt].edge);
    playback.play();
  }

  #giveUp(trouble: string): void {
    const { caller } = this.handoff;
    // Back must not lead to this address again.
    this.site.readdress(caller);
    this.site.go({ ...caller, trouble });
  }

  /** The playback, or why there can be none. */
  async #load(found: Found, own: Locker): Promise<Playback | string> {
    const { stats, scripts, sandbox } = text();
    const { record } = found;
    const site = { faulted: (fault: Fault) => this.#giveUp(sandbox.failed(fault)) };
    const game = await loadGame(record.game, own, site, this.signal);
    if (game.is === 'no-game') return stats.fileFault({ is: 'unknown-game', game: record.game });
    if (game.is === 'no-script') return scripts.notYours;
    if (game.is === 'fault') return sandbox.failed(game.fault);

    const misfit = await misfitOf({ ...found, record: { ...record, redo: [] } }, game);
    if (misfit && game.own) return `${scripts.cannotWatch} ${scripts.misfit(misfit)}`;
    if (misfit)
      return stats.fileFault(misfit.is === 'move' ? { is: 'damaged', detail: misfit.detail } : { is: 'newer' });
    try {
      // A script's record that came from a file has not yet been put in the engine's own spelling.
      const whole = game.own ? (await game.dealer.open({ ...record, redo: [] })).record : record;
      const start = await game.dealer.open({ ...record, moves: [], redo: [] });
      return this.signal.aborted ? sandbox.closed : new Playback(this.stage, game, whole, start, site);
    } catch (error) {
      return sandbox.failed(faultOf(error));
    }
  }

  /** The moves so far may be anybody's, or a win already counted, so this game never counts. */
  #playOn({ saves }: Locker, { record: whole, shown }: Playback): void {
    const { at, update } = shown.value;
    const id = newId();
    const record = {
      ...whole,
      moves: whole.moves.slice(0, at),
      redo: [...whole.moves.slice(at), ...whole.redo],
    };
    saves.put({ id, attempt: id, counts: false, won: update.won, record, ...noteOf(update) });
    this.site.go({ ...tableAt(record), attempt: id });
  }
}

async function fromHistory(own: Locker, id: string): Promise<Found | Failure> {
  const find = () => own.history.results.value.find((result) => result.id === id);
  await own.history.ready;
  if (!find()) await own.sync?.now();
  const result = find();
  if (!result) return refuse('no-such-record');
  const found = await own.record(result);
  return found.ok ? { ...found, fingerprint: result.fingerprint } : found;
}
