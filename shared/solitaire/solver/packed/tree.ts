import type { Memory } from '../memory.ts';
import { type Puzzle, Slate } from './puzzle.ts';

const SEEN = -1;
export const FULL = -2;

export interface Stop {
  readonly position: Slate;
  /** The move that led here. */
  readonly move: number;
}

/** Nodes are rows of words in pages: these three, then the position. */
const [PARENT, MOVE, DEPTH, POSITION] = [0, 1, 2, 3];
const PAGE_BITS = 10;
const PAGE_ROWS = 1 << PAGE_BITS;
/** For each node, beside its row: its slots in the table, and its link in a queue. */
const OVERHEAD_WORDS = 8;

/** Every position that a search has met, once each, and how it got there. Node 0 is the start. */
export class Tree {
  readonly #pages: Int32Array[] = [];
  /** Open addressing, by pairs: a hash, and a node plus one. Positions are compared whole, so no hash is trusted. */
  #table = new Int32Array(4 * PAGE_ROWS);
  readonly #words: number;
  readonly #identity: number;
  readonly #pageBytes: number;
  size = 0;

  constructor(
    { start, identity }: Pick<Puzzle, 'start' | 'identity'>,
    private readonly memory: Memory,
  ) {
    this.#words = start.words.length;
    this.#identity = identity ?? this.#words;
    this.#pageBytes = 4 * PAGE_ROWS * (POSITION + this.#words + OVERHEAD_WORDS);
  }

  /** The new node, or `SEEN`, or `FULL`. The start's parent is -1. */
  add({ words }: Slate, parent: number, move: number): number {
    const identity = this.#identity;
    let hash = 0;
    for (let word = 0; word < identity; word++) {
      hash = Math.imul(hash ^ words[word]!, 0x9e3779b1);
      hash ^= hash >>> 15;
    }

    const table = this.#table;
    const mask = table.length - 2;
    let slot = hash & mask;
    for (; table[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (table[slot] === hash && this.#holds(table[slot + 1]! - 1, words)) return SEEN;
    }

    const node = this.size;
    if (node >> PAGE_BITS === this.#pages.length && !this.#addPage()) return FULL;
    const page = this.#pages[node >> PAGE_BITS]!;
    const row = this.#row(node);
    page[row + PARENT] = parent;
    page[row + MOVE] = move;
    page[row + DEPTH] = parent < 0 ? 0 : this.depth(parent) + 1;
    for (let word = 0; word < words.length; word++) page[row + POSITION + word] = words[word]!;
    table[slot] = hash;
    table[slot + 1] = ++this.size;
    if (this.size * 3 > table.length) this.#spread();
    return node;
  }

  load(node: number, { words }: Slate): void {
    const page = this.#pages[node >> PAGE_BITS]!;
    const first = this.#row(node) + POSITION;
    for (let word = 0; word < words.length; word++) words[word] = page[first + word]!;
  }

  depth(node: number): number {
    return this.#field(node, DEPTH);
  }

  parent(node: number): number {
    return this.#field(node, PARENT);
  }

  move(node: number): number {
    return this.#field(node, MOVE);
  }

  /** From the start to the node. */
  pathTo(last: number): Stop[] {
    const path: Stop[] = [];
    const size = 4 * this.#words;
    const buffer = new ArrayBuffer(size * (this.depth(last) + 1));
    for (let node = last; node >= 0; node = this.#field(node, PARENT)) {
      const position = new Slate(size, buffer, size * path.length);
      this.load(node, position);
      path.push({ position, move: this.#field(node, MOVE) });
    }
    return path.reverse();
  }

  release(): void {
    this.memory.giveBack(this.#pages.splice(0).length * this.#pageBytes);
  }

  #row(node: number): number {
    return (node & (PAGE_ROWS - 1)) * (POSITION + this.#words);
  }

  #field(node: number, field: number): number {
    return this.#pages[node >> PAGE_BITS]![this.#row(node) + field]!;
  }

  #holds(node: number, words: Int32Array): boolean {
    const page = this.#pages[node >> PAGE_BITS]!;
    const first = this.#row(node) + POSITION;
    for (let word = 0; word < this.#identity; word++) if (page[first + word] !== words[word]) return false;
    return true;
  }

  #addPage(): boolean {
    if (!this.memory.take(this.#pageBytes)) return false;
    this.#pages.push(new Int32Array(PAGE_ROWS * (POSITION + this.#words)));
    return true;
  }

  #spread(): void {
    const old = this.#table;
    const table = new Int32Array(old.length * 2);
    const mask = table.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from]! & mask;
      while (table[slot + 1] !== 0) slot = (slot + 2) & mask;
      table[slot] = old[from]!;
      table[slot + 1] = old[from + 1]!;
    }
    this.#table = table;
  }
}
