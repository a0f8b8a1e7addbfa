import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ESTree, Plugin } from 'vite';
import { isJapanese } from '../../shared/riddler/judge/japanese.ts';
import { childrenOf, parseModule } from './syntax.ts';

/** Written alike in both languages. */
const NAMES = /Neko Parlour|Neko Riddler|Open Trivia DB|\.json|\b(Esc|ID)\b/g;

/** Whether the strings under this field are code: keys, types, comparisons, and the arguments of a format. */
function isCode(node: ESTree.Node, field: string): boolean {
  if (['key', 'source', 'test', 'typeAnnotation', 'typeArguments', 'returnType'].includes(field)) return true;
  if (node.type !== 'CallExpression' && node.type !== 'NewExpression') return false;
  const { callee } = node;
  const name = callee.type === 'MemberExpression' ? callee.property : callee;
  return (
    field === 'arguments' && name.type === 'Identifier' && /^(toLocale|dated$|languageName$)|Format$/.test(name.name)
  );
}

function stringsIn(node: ESTree.Node): string[] {
  const within = childrenOf(node).flatMap(([field, child]) => (isCode(node, field) ? [] : stringsIn(child)));
  if (node.type === 'TemplateLiteral') return [node.quasis.map(({ value }) => value.cooked).join('…'), ...within];
  return node.type === 'Literal' && typeof node.value === 'string' ? [node.value] : within;
}

/** English is a word with no Japanese beside it, or three words in a row. */
function isEnglish(message: string): boolean {
  const words = message.replace(NAMES, '');
  return isJapanese(words) ? /[a-z]+ [a-z]+ [a-z]+/i.test(words) : /[a-z]{2}/i.test(words);
}

/** What a file of the Japanese catalogue leaves in English, or takes from the English one. */
export function leftInEnglish(file: string, source: string): string[] {
  const { program } = parseModule(file, source);
  const borrowed = program.body.flatMap((node) =>
    node.type === 'ImportDeclaration' && node.importKind !== 'type' ? [node.source.value] : [],
  );
  return [...borrowed.filter((path) => /\/en\/|english/.test(path)), ...stringsIn(program).filter(isEnglish)];
}

/** The compiler's complaints, if any: it is what finds a message that is missing. */
function compile(folder: string): Promise<string[]> {
  const tsc = join(import.meta.dirname, '../../node_modules/typescript/bin/tsc');
  return new Promise((resolve) => {
    execFile(process.execPath, [tsc, '-p', folder], (error, said) => resolve(error ? [said || error.message] : []));
  });
}

/** Fails the build if a Japanese message is missing, or left in English. */
export function completeCatalogue(root: string): Plugin {
  const folder = join(root, 'client/text/ja');
  let compiling: Promise<string[]>;
  return {
    name: 'complete-catalogue',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    buildStart() {
      compiling = compile(folder);
    },
    async buildEnd() {
      const english = readdirSync(folder)
        .filter((name) => name.endsWith('.ts'))
        .flatMap((name) =>
          leftInEnglish(name, readFileSync(join(folder, name), 'utf8')).map(
            (words) => `${name}: “${words}” is English.`,
          ),
        );
      const faults = [...(await compiling), ...english];
      if (faults.length > 0) this.error(`The Japanese catalogue is not complete.\n${faults.join('\n')}`);
    },
  };
}
