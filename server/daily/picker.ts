import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Day } from '../../shared/daily/days.ts';
import type { DailyGame } from '../../shared/daily/deals.ts';
import { MINUTE, SECOND } from '../clock.ts';
import type { Services } from '../feature.ts';
import { builtServer } from '../installation.ts';
import type { Picked } from './daily-worker.ts';
import { offerDeal } from './store.ts';

export const SEARCH_LIMIT_MS = MINUTE;
/** After a search fails, that game's next waits this long. The wait doubles with each failure in a row. */
export const REST_MS = { first: 5 * SECOND, most: 10 * MINUTE };
const SEARCH_PROGRAM = join(builtServer, 'daily-worker.js');

/** Picks deals that are not stored yet. Another process may be picking the same one: the first to be stored stands. */
export class Picker {
  readonly #searches = new Map<string, Promise<boolean>>();
  readonly #rests = new Map<DailyGame, { ms: number; until: number }>();
  readonly #stopping = new AbortController();
  #last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly services: Pick<Services, 'db' | 'clock' | 'log'>,
    private readonly program = SEARCH_PROGRAM,
  ) {}

  /** Resolves to whether the day now has a deal. Searches go one at a time, to spare memory and the other cores. */
  pick(day: Day, game: DailyGame): Promise<boolean> {
    const key = `${day} ${game}`;
    const underWay = this.#searches.get(key);
    if (underWay) return underWay;
    if (this.services.clock.now() < (this.#rests.get(game)?.until ?? 0)) return Promise.resolve(false);
    const search = this.#last.then(() => this.#store(day, game)).finally(() => this.#searches.delete(key));
    this.#searches.set(key, search);
    this.#last = search;
    return search;
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#last;
  }

  async #store(day: Day, game: DailyGame): Promise<boolean> {
    try {
      await offerDeal(this.services.db, { day, game, ...(await this.#search(game)) });
      this.#rests.delete(game);
      return true;
    } catch (err) {
      if (!this.#stopping.signal.aborted) this.services.log.error({ err, game }, 'No daily deal was found.');
      this.#rest(game);
      return false;
    }
  }

  #rest(game: DailyGame): void {
    const before = this.#rests.get(game);
    const ms = before ? Math.min(2 * before.ms, REST_MS.most) : REST_MS.first;
    this.#rests.set(game, { ms, until: this.services.clock.now() + ms });
  }

  async #search(game: DailyGame): Promise<Picked> {
    const { signal } = this.#stopping;
    signal.throwIfAborted();
    const worker = new Worker(this.program, { workerData: game });
    const cancel = this.services.clock.after(SEARCH_LIMIT_MS, () =>
      worker.emit('error', new Error('The search ran out of time.')),
    );
    try {
      const [picked] = await once(worker, 'message', { signal });
      return picked;
    } finally {
      cancel();
      // An error that nobody listens for would end the server, and one may yet come.
      worker.on('error', () => {});
      await worker.terminate();
    }
  }
}
