// JSON and YAML as one tree that keeps line numbers, repeated keys, and every scalar as the text that was written.
import { keepWithin } from '../limits.ts';

export type Tree =
  | { kind: 'text'; line: number; text: string }
  | { kind: 'list'; line: number; items: Tree[] }
  /** Keys and values alternate in `items`. */
  | { kind: 'map'; line: number; items: Tree[] }
  | { kind: 'broken'; line: number };

/** Collects a parser's events. `roots` holds each document. */
export function treeBuilder() {
  const roots: Tree[] = [];
  const parents: Extract<Tree, { items: Tree[] }>[] = [];
  const add = (node: Tree) => {
    (parents.at(-1)?.items ?? roots).push(node);
    return node;
  };
  return {
    roots,
    add,
    open(kind: 'list' | 'map', line: number): Tree {
      keepWithin('depth', parents.length + 1);
      const node = { kind, line, items: [] };
      add(node);
      parents.push(node);
      return node;
    },
    close: (): Tree | undefined => parents.pop(),
  };
}

export function* pairsOf(node: Tree | undefined): Generator<[key: Tree, value: Tree]> {
  const items = node?.kind === 'map' ? node.items : [];
  for (let at = 0; at < items.length; at += 2) {
    const [key, value] = [items[at], items[at + 1]];
    if (key && value) yield [key, value];
  }
}

/** The value under any of the names, which are in lower case. */
export function field(node: Tree | undefined, ...names: string[]): Tree | undefined {
  for (const [key, value] of pairsOf(node)) {
    if (key.kind === 'text' && names.includes(key.text.toLowerCase())) return value;
  }
  return undefined;
}

export const itemsOf = (node: Tree | undefined): Tree[] => (node?.kind === 'list' ? node.items : []);

/** Refuses a list that is too long before any work is spent on its items. */
export function rowsOf(node: Tree | undefined): Tree[] {
  const items = itemsOf(node);
  keepWithin('rows', items.length);
  return items;
}

/** A missing value is blank. One that is not text is undefined. */
export function textOf(node: Tree | undefined): string | undefined {
  if (!node) return '';
  return node.kind === 'text' ? node.text : undefined;
}

/** A list of texts, or one text alone. Anything else is undefined. */
export function textsOf(node: Tree | undefined): string[] | undefined {
  const texts = (node?.kind === 'list' ? node.items : [node]).map(textOf);
  return texts.every((text) => text !== undefined) ? texts : undefined;
}
