// While a game is checked, the ways to read chance or the time throw, and afterwards they are put back.
import { faultOf } from '../scripts/fault.ts';
import type { Finding } from './finding.ts';
import { findings } from './findings.ts';

const FORBIDDEN = {
  chance: ['Math.random', 'crypto.getRandomValues', 'crypto.randomUUID'],
  clock: ['Date.now', 'Date', 'performance.now', 'setTimeout', 'setInterval'],
} as const;

export class Traps {
  #armed = false;
  #sprung?: Finding;

  /** Runs `body` with the traps set. It throws for a sprung trap even if the game caught what the trap threw. */
  around(body: () => void): void {
    const removals = (['chance', 'clock'] as const).flatMap((kind) =>
      FORBIDDEN[kind].map((name) => this.#set(name, kind)),
    );
    this.#sprung = undefined;
    this.#armed = true;
    try {
      body();
    } catch (error) {
      if (!this.#sprung) throw error;
    } finally {
      this.#armed = false;
      for (const remove of removals.reverse()) remove();
    }
    if (this.#sprung) throw this.#sprung;
  }

  /** For the caller's own code, which may well want the time. */
  lifted(body: () => void): void {
    const armed = this.#armed;
    this.#armed = false;
    try {
      body();
    } finally {
      this.#armed = armed;
    }
  }

  /** Returns the way to remove it. What this platform does not have needs no trap. */
  #set(name: string, kind: keyof typeof FORBIDDEN): () => void {
    const [first = '', method] = name.split('.');
    const [owner, key] = method ? [Reflect.get(globalThis, first), method] : [globalThis, first];
    const real = owner?.[key];
    if (typeof real !== 'function') return () => {};

    const spring = (): void => {
      if (!this.#armed) return;
      this.#sprung ??= findings[kind](name, faultOf(new Error(name)).line);
      throw this.#sprung;
    };
    const value = new Proxy(real, {
      apply(target, self, args) {
        spring();
        return Reflect.apply(target, self, args);
      },
      construct(target, args, heir) {
        // A date that is spelt out reads no clock.
        if (args.length === 0) spring();
        return Reflect.construct(target, args, heir);
      },
    });
    const own = Reflect.getOwnPropertyDescriptor(owner, key);
    Reflect.defineProperty(owner, key, { value, configurable: true, writable: true });
    return () => (own ? Reflect.defineProperty(owner, key, own) : Reflect.deleteProperty(owner, key));
  }
}
