// Compilers print a program afresh and lose its layout. This cuts the types out of the text and leaves the rest alone.
import type { ESTree } from 'vite';
import { type Cut, childrenOf, parseModule, without } from './syntax.ts';

const TYPE_FIELDS = new Set(['typeAnnotation', 'returnType', 'typeParameters', 'typeArguments']);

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
