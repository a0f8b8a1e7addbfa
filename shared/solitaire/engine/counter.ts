import { TextError } from '../../text.ts';
import type { Counter } from './api.ts';
import type { History, Owner } from './history.ts';

/** A counter or a tally: the owner of one whole number. */
export class TableCounter implements Counter, Owner<number> {
  #value: number;
  readonly #history: History;

  constructor(
    readonly name: string,
    readonly kind: 'counter' | 'tally',
    private readonly initial: number,
    history: History,
  ) {
    this.#value = this.#whole(initial);
    this.#history = history;
    Object.freeze(this);
  }

  get value(): number {
    return this.#value;
  }

  set value(value: number) {
    if (value !== this.#value) this.#history.perform(this, this.#whole(value));
  }

  reset(): void {
    this.value = this.initial;
  }

  apply(value: number): number {
    const before = this.#value;
    this.#value = value;
    return before;
  }

  #whole(value: number): number {
    if (!Number.isSafeInteger(value))
      throw new TextError({
        en: `"${this.name}" must be a whole number, not ${value}.`,
        ja: `"${this.name}" は整数にしてください。${value} は使えません。`,
      });
    return value;
  }
}
