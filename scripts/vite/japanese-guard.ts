// A player's script may be English alone, so types cannot ask for Japanese. This asks it of the parlour's own source.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ESTree, Plugin } from 'vite';
import { isJapanese } from '../../shared/riddler/judge/japanese.ts';
import { childrenOf, parseModule } from './syntax.ts';

/** In a game, any string with a capitalised word or a space is for players. */
const GAME_WORDS = /[A-Z][a-z]|\w \w/;
/** The engine also holds names and notation, so there it takes two words in a row. */
const ENGINE_WORDS = /\b[A-Za-z]+ [a-z]{2,}\b/;
/** JavaScript that the engine evaluates, or offers as an example. */
const CODE = /^const |'use strict'|\$\$|;return/;
/** Even one lower-case word is shown, if it stands in one of these. */
const SHOWN_FIELDS = new Set(['name', 'summary', 'family', 'help', 'labels', 'label', 'badge']);

const FOLDERS = {
  games: 'game',
  examples: 'game',
  engine: 'engine',
  scripts: 'engine',
  conformance: 'engine',
} as const;
type Kind = (typeof FOLDERS)[keyof typeof FOLDERS];

/** A string's own letters, with `#` for each hole in a template. Null for anything else. */
function lettersOf(node: ESTree.Node): string | null {
  if (node.type === 'TemplateLiteral') return node.quasis.map(({ value }) => value.cooked).join('#');
  return node.type === 'Literal' && typeof node.value === 'string' ? node.value : null;
}

const keyOf = (node: ESTree.Node): string | null =>
  node.type === 'Property' && node.key.type === 'Identifier' ? node.key.name : null;

function fieldOf(node: ESTree.Node, key: string): ESTree.Node | undefined {
  const property = node.type === 'ObjectExpression' ? node.properties.find((each) => keyOf(each) === key) : undefined;
  return property?.type === 'Property' ? property.value : undefined;
}

/** Words that are not the `en` of an object whose `ja` is Japanese. */
function bareWords(node: ESTree.Node, kind: Kind, shown = false): ESTree.Node[] {
  if (node.type === 'ImportDeclaration') return [];
  const [en, ja] = [fieldOf(node, 'en'), fieldOf(node, 'ja')];
  if (en) {
    // What is put together from other texts is checked where they are written.
    const [english, japanese] = [lettersOf(en), ja ? lettersOf(ja) : ''];
    return /[a-z]/i.test(english ?? '') && japanese !== null && !isJapanese(japanese) ? [en] : [];
  }
  const letters = lettersOf(node) ?? '';
  const isWords = kind === 'game' ? (shown ? /[a-z]/i : GAME_WORDS).test(letters) : ENGINE_WORDS.test(letters);
  if (isWords && !CODE.test(letters)) return [node];
  // A function in a shown field may compare suits or ids on its way to the words.
  const inShown = SHOWN_FIELDS.has(keyOf(node) ?? '') || (shown && node.type !== 'BinaryExpression');
  return childrenOf(node).flatMap(([field, child]) => (field === 'key' ? [] : bareWords(child, kind, inShown)));
}

/** A line for each message in this source that has no Japanese. */
export function untranslatedIn(file: string, source: string, kind: Kind): string[] {
  return bareWords(parseModule(file, source).program, kind).map(
    ({ start, end }) => `${file}:${source.slice(0, start).split('\n').length}: ${source.slice(start, end)}`,
  );
}

/** Fails the build if a bundled game, an example or the engine says anything in English alone. */
export function japaneseGuard(root: string): Plugin {
  const solitaire = join(root, 'shared/solitaire');
  const findIn = (folder: string, kind: Kind): string[] =>
    readdirSync(join(solitaire, folder), { recursive: true, encoding: 'utf8' })
      // The template's Japanese is in client/scenes/workshop/template.ts.
      .filter((name) => /\.[jt]s$/.test(name) && !/\.test\.ts$|^template\.js$/.test(name))
      .flatMap((name) => {
        const source = readFileSync(join(solitaire, folder, name), 'utf8');
        return untranslatedIn(`shared/solitaire/${folder}/${name}`, source, name.endsWith('.js') ? 'game' : kind);
      });
  return {
    name: 'japanese-guard',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    buildStart() {
      const found = Object.entries(FOLDERS).flatMap(([folder, kind]) => findIn(folder, kind));
      if (found.length > 0) this.error(`These need Japanese. Write each as { en: '…', ja: '…' }.\n${found.join('\n')}`);
    },
  };
}
