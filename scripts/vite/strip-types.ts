// Compilers print a program afresh and lose its layout. This cuts the types out of the text and leaves the rest alone.
import { type ESTree, parseSync } from 'vite';

type Cut = [start: number, end: number];

const TYPE_FIELDS = new Set(['typeAnnotation', 'returnType', 'typeParameters', 'typeArguments']);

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

const isCast = (node: ESTree.Node) =>
  node.type === 'TSAsExpression' || node.type === 'TSSatisfiesExpression' || node.type === 'TSNonNullExpression';

function isOnlyTypes(node: ESTree.Node): boolean {
  if (node.type === 'ImportDeclaration') return node.importKind === 'type';
  if (node.type === 'ExportNamedDeclaration') return node.exportKind === 'type';
  return node.type === 'TSInterfaceDeclaration' || node.type === 'TSTypeAliasDeclaration';
}

/** What needs no brackets of its own once its cast is gone. */
const BINDS_TIGHTLY = new Set(['Identifier', 'ArrayExpression', 'MemberExpression', 'CallExpression']);

/** Throws if the source has TypeScript that is more than types, such as an enum. */
export function stripTypes(file: string, source: string): string {
  const { program, linesOf } = parseModule(file, source);
  const cutsIn = (node: ESTree.Node): Cut[] => {
    if (isOnlyTypes(node)) return [linesOf(node)];
    if (isCast(node)) return [...cutsIn(node.expression), [node.expression.end, node.end]];
    if (node.type === 'ParenthesizedExpression' && isCast(node.expression)) {
      const inner = node.expression.expression;
      if (BINDS_TIGHTLY.has(inner.type)) return [[node.start, inner.start], ...cutsIn(inner), [inner.end, node.end]];
    }
    return childrenOf(node).flatMap(([field, child]): Cut[] => {
      if (!TYPE_FIELDS.has(field)) return cutsIn(child);
      return [[source[child.start - 1] === '?' ? child.start - 1 : child.start, child.end]];
    });
  };
  const script = without(source, cutsIn(program));
  parseModule(`${file}.js`, script);
  return script;
}
