import type { ErrorCode } from '../../shared/protocol/reply.ts';
import { leaseEnd } from '../../shared/riddler/room/presence.ts';
import type { SeatId, WallTime } from '../../shared/riddler/room/state.ts';
import { type Cancel, SECOND } from '../clock.ts';
import type { Caller } from '../sockets/caller.ts';
import { Audience } from './audience.ts';
import { type BatchServices, commitBatch, type Intent, readCommitted } from './batch.ts';
import type { Stored } from './store.ts';

/** How long heartbeats are gathered, so that a room of any size is written this often for them and no more. */
export const GATHER_MS = 4 * SECOND;

/** A lease with less than this left is renewed at once. */
const LEASE_TO_SPARE_MS = GATHER_MS + 2 * SECOND;

type Queued = { intent: Intent; resolve(refused: ErrorCode | null): void; reject(error: unknown): void };

export interface DeskSite {
  /** Nothing is queued and nobody listens, so the desk can be dropped. */
  deskIdle(): void;
}

/** One room's queue in this process. The row is the truth: a desk holds nothing that has been acknowledged. */
export class Desk {
  readonly audience: Audience;
  readonly #code: string;
  readonly #services: BatchServices;
  readonly #site: DeskSite;
  readonly #queue: Queued[] = [];
  readonly #heartbeats = new Map<SeatId, WallTime>();
  #cancelGathering: Cancel | null = null;
  #draining: Promise<void> | null = null;
  #failed = false;
  #written: Stored | null = null;

  constructor(code: string, services: BatchServices, site: DeskSite) {
    this.audience = new Audience(services.clock, services.pace);
    this.#code = code;
    this.#services = services;
    this.#site = site;
  }

  /** Resolves after the commit, to the refusal if there was one. Rejects if the write failed. */
  submit(intent: Intent): Promise<ErrorCode | null> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ intent, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  /** Fires the deadlines that are due, and stores the heartbeats gathered. */
  async tick(): Promise<void> {
    await this.submit(() => []);
  }

  /** Keeps a routine heartbeat for the next write. False if this one cannot wait, and must be submitted. */
  gatherHeartbeat(caller: Caller): boolean {
    const { clock, uptime } = this.#services;
    const { room } = this.audience;
    const seat = this.audience.seatOf(caller);
    const serving = room && !this.#failed && room.frozen !== 'outage' && !uptime.brokeSince(room);
    if (!serving || !seat?.present || leaseEnd(seat) - clock.now() < LEASE_TO_SPARE_MS) return false;
    this.#heartbeats.set(seat.id, clock.now());
    this.#cancelGathering ??= clock.after(GATHER_MS, () => this.tick());
    return true;
  }

  /** Another process has committed this version. */
  async catchUp(version: number): Promise<void> {
    const isNews = (known: number): boolean => !this.audience.isEmpty && known > (this.audience.room?.version ?? -1);
    const committed = isNews(version) && (await readCommitted(this.#services, this.#code));
    if (committed && isNews(committed.room.version)) this.audience.publish(committed.room, committed.pack);
  }

  dismiss(caller: Caller): void {
    this.audience.remove(caller);
    this.#reportIfIdle();
  }

  async close(): Promise<void> {
    this.#takeHeartbeats();
    await this.#draining;
    this.audience.disband();
  }

  async #drain(): Promise<void> {
    // Each pause lets the messages that have already arrived join the batch, and the last batch's replies go out.
    await new Promise(setImmediate);
    while (this.#queue.length > 0) {
      await this.#commit(this.#queue.splice(0));
      await new Promise(setImmediate);
    }
    this.#draining = null;
    this.#reportIfIdle();
  }

  async #commit(queued: Queued[]): Promise<void> {
    const intents = queued.map(({ intent }) => intent);
    const batch = {
      intents,
      heartbeats: this.#takeHeartbeats(),
      afterFailure: this.#failed,
      known: this.#written,
    };
    this.#written = null;
    try {
      const committed = await commitBatch(this.#services, this.#code, batch);
      this.#failed = false;
      if (this.#services.alone) this.#written = committed;
      if (committed) this.audience.publish(committed.room, committed.pack);
      else this.audience.disband();
      if (committed?.changed) this.#services.bulletin.add(this.#code, committed.room.version);
      for (const [index, { resolve }] of queued.entries()) {
        resolve(committed ? (committed.refusals[index] ?? null) : 'no-such-room');
      }
    } catch (error) {
      this.#failed = true;
      for (const { reject } of queued) reject(error);
    }
  }

  #takeHeartbeats(): [SeatId, WallTime][] {
    this.#cancelGathering?.();
    this.#cancelGathering = null;
    const heard = [...this.#heartbeats];
    this.#heartbeats.clear();
    return heard;
  }

  #reportIfIdle(): void {
    if (this.#draining || this.#cancelGathering || !this.audience.isEmpty) return;
    this.audience.disband();
    this.#site.deskIdle();
  }
}
