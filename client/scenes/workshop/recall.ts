/** Walks back and forth through earlier lines, and keeps what was being typed for the way back. */
export class Recall {
  /** How many lines back it stands. */
  #back = 0;
  #unfinished = '';

  /** The text to show in place of `current`, or null if there is no further to go. */
  step(direction: 'earlier' | 'later', lines: readonly string[], current: string): string | null {
    const back = this.#back + (direction === 'earlier' ? 1 : -1);
    if (back < 0 || back > lines.length) return null;
    if (this.#back === 0) this.#unfinished = current;
    this.#back = back;
    return back === 0 ? this.#unfinished : (lines.at(-back) ?? null);
  }

  reset(): void {
    this.#back = 0;
  }
}
