// Compiles a console line, so that it gives its last value and what it declares outlives it.
import type { Pattern, Program } from 'acorn';
import { evaluate, parseOrThrow } from './syntax.ts';

/** `declared` has a getter and a setter for each name, so later lines share the very binding that closures hold. */
type CompiledLine = (scope: object) => { value: unknown; declared: object };

export function compileLine(typed: string): CompiledLine {
  // As in a browser's console, braces around the whole line are an object if they can be.
  const asObject = `(${typed})`;
  const line = /^\s*\{.*\}\s*$/s.test(typed) && parses(asObject) ? asObject : typed;
  const program = parseOrThrow(line, { sourceType: 'script' });
  const names = [...new Set(program.body.flatMap(namesDeclaredBy))];
  const last = program.body.at(-1);
  const isExpression = last?.type === 'ExpressionStatement';
  const statements = isExpression ? line.slice(0, last.start) : line;
  const value = isExpression
    ? line.slice(last.expression.start, last.expression.end)
    : last && namesDeclaredBy(last).at(-1);
  const accessors = names.map((name) => `get ${name}() { return ${name} }, set ${name}($$v) { ${name} = $$v }`);
  const body = `${statements}\n;return { value: (${value}), declared: { ${accessors} } }`;
  // `with` needs sloppy code around it. The line itself is strict, so that a write to what is read-only throws.
  return evaluate(
    `(function ($$scope) { with ($$scope) return (function () { 'use strict'; ${body} })() })`,
  ) as CompiledLine;
}

function parses(line: string): boolean {
  try {
    return Boolean(parseOrThrow(line, { sourceType: 'script' }));
  } catch {
    return false;
  }
}

function namesDeclaredBy(node: Program['body'][number]): string[] {
  if (node.type === 'VariableDeclaration') return node.declarations.flatMap(({ id }) => namesIn(id));
  return node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration' ? [node.id.name] : [];
}

function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) => namesIn(part.type === 'Property' ? part.value : part));
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    default:
      return [];
  }
}
