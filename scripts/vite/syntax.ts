// Reads a module's syntax tree, and cuts parts out of its text.
import { type ESTree, parseSync } from 'vite';

export type Cut = [start: number, end: number];

const isNode = (value: unknown): value is ESTree.Node => typeof value === 'object' && value !== null && 'type' in value;

/** Each node that lies directly in this one, with the name of the field that holds it. */
export const childrenOf = (node: ESTree.Node): [field: string, child: ESTree.Node][] =>
  Object.entries(node).flatMap(([field, value]) =>
    [value]
      .flat()
      .filter(isNode)
      .map((child): [string, ESTree.Node] => [field, child]),
  );

/** The file's extension says whether types are allowed. */
export function parseModule(file: string, source: string) {
  const { program, comments, errors } = parseSync(file, source, { sourceType: 'module', preserveParens: true });
  if (errors[0]) throw new Error(`${file}: ${errors[0].message}`);
  const startOfNotes = (at: number): number => {
    const note = comments.find(({ end }) => end < at && /^\n *$/.test(source.slice(end, at)));
    return note && /(^|\n) *$/.test(source.slice(0, note.start)) ? startOfNotes(note.start) : at;
  };
  /** A statement's whole lines, with the comments right above it. */
  const linesOf = ({ start, end }: ESTree.Node): Cut => [source.lastIndexOf('\n', startOfNotes(start)) + 1, end + 1];
  return { program, linesOf };
}

/** The text without these parts, and with no hole where they were. */
export function without(source: string, cuts: readonly Cut[]): string {
  const left = cuts
    .toSorted(([a], [b]) => b - a)
    .reduce((text, [start, end]) => text.slice(0, start) + text.slice(end), source);
  return `${left.replace(/\n{3,}/g, '\n\n').trim()}\n`;
}
