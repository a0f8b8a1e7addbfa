import type { ESTree } from 'vite';
import { stripTypes } from './strip-types.ts';
import { childrenOf, parseModule, without } from './syntax.ts';

const namesIn = (node: ESTree.Node): string[] =>
  node.type === 'Identifier' ? [node.name] : childrenOf(node).flatMap(([, child]) => namesIn(child));

function declaredBy(node: ESTree.Node | null): string[] {
  if (node?.type === 'ExportNamedDeclaration') return declaredBy(node.declaration);
  if (node?.type === 'VariableDeclaration') return node.declarations.flatMap(({ id }) => namesIn(id));
  return node?.type === 'FunctionDeclaration' && node.id ? [node.id.name] : [];
}

/** The declarations of a family's file that are wanted, and those that they need, no longer exported. */
function excerpt(file: string, source: string, wanted: readonly string[]): string {
  const script = stripTypes(file, source);
  const { program, linesOf } = parseModule(`${file}.js`, script);
  const needed = new Set(wanted);
  const unused = new Set(program.body);
  // A set's loop also visits what is added on the way.
  for (const name of needed) {
    const statement = program.body.find((candidate) => declaredBy(candidate).includes(name));
    if (statement && unused.delete(statement)) for (const other of namesIn(statement)) needed.add(other);
  }
  return without(script, [...unused].map(linesOf)).replace(/^export /gm, '');
}

/** A game's source as one JavaScript module that imports nothing: the game, then what it takes from its family. */
export function flatten(file: string, source: string, readImport: (path: string) => string): string {
  const script = stripTypes(file, source);
  const { program, linesOf } = parseModule(`${file}.js`, script);
  const imports = program.body.filter((statement) => statement.type === 'ImportDeclaration');
  const borrowed = imports.map(({ source: { value: path }, specifiers }) =>
    excerpt(
      path,
      readImport(path),
      specifiers.map(({ local }) => local.name),
    ),
  );
  return [without(script, imports.map(linesOf)), ...borrowed].join('\n');
}
