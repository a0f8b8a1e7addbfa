import type { Log } from './log.ts';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export type Task = () => unknown;
export type Cancel = () => void;

/** All of the server's time comes from here, so that tests can move it. A task that fails is logged. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  after(ms: number, task: Task): Cancel;
}

export function systemClock(log: Log): Clock {
  return {
    now: Date.now,
    after(ms, task) {
      const timer = setTimeout(async () => {
        try {
          await task();
        } catch (err) {
          log.error({ err }, 'A timed task failed.');
        }
      }, ms);
      return () => clearTimeout(timer);
    },
  };
}

/** Repeats a task with `ms` between runs, so runs never overlap. The returned stop waits for a run in progress. */
export function every(clock: Clock, ms: number, task: Task): () => Promise<void> {
  let stopped = false;
  let running: unknown;
  let cancel = clock.after(ms, run);

  async function run() {
    try {
      running = task();
      await running;
    } finally {
      if (!stopped) cancel = clock.after(ms, run);
    }
  }

  return async () => {
    stopped = true;
    cancel();
    await Promise.allSettled([running]);
  };
}
