import { type Signal, signal } from '@preact/signals';
import type { Entry, Kept } from './kept.ts';

const MOST = { entries: 300, lines: 200 };

/** What the console has shown, and the lines that were typed into it. */
export class Transcript {
  readonly entries: Signal<Entry[]>;
  readonly lines: Signal<string[]>;
  /** How many things the script has printed since the console was last in sight. */
  readonly unread = signal(0);

  constructor({ entries, lines }: Pick<Kept, 'entries' | 'lines'>) {
    this.entries = signal(entries);
    this.lines = signal(lines);
  }

  add(is: Entry['is'], ...texts: string[]): void {
    this.entries.value = [...this.entries.value, ...texts.map((text) => ({ is, text }))].slice(-MOST.entries);
    if (is === 'printed') this.unread.value += texts.length;
  }

  remember(line: string): void {
    this.lines.value = [...this.lines.value.filter((earlier) => earlier !== line), line].slice(-MOST.lines);
  }

  clear(): void {
    this.entries.value = [];
  }
}
