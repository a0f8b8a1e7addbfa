// Turns a script's text into a game module, afresh each time, keeping every line where its author sees it.

import type { Node, Program } from 'acorn';
import { TextError, type Translated } from '../../text.ts';
import type { GameModule } from '../engine/api.ts';
import { SCRIPT_FILE, ScriptError } from './fault.ts';
import { MAX_SCRIPT_LENGTH, readModule } from './module.ts';
import { evaluate, parseOrThrow } from './syntax.ts';

/** Short enough to stand in the room that `export default` leaves. */
const EXPORTED = '$$g';

export function loadScript(source: string): GameModule {
  if (source.length > MAX_SCRIPT_LENGTH) {
    throw new TextError({
      en: `A script can be ${MAX_SCRIPT_LENGTH.toLocaleString('en')} characters long at most.`,
      ja: `スクリプトは${MAX_SCRIPT_LENGTH.toLocaleString('ja')}文字までです。`,
    });
  }
  const text = source.replace(/^\ufeff?#!/, '//');
  const { body, name } = withoutExports(text, parseOrThrow(text, { sourceType: 'module' }));
  const program = `(() => {'use strict';${body}\n;return ${name}})()\n//# sourceURL=${SCRIPT_FILE}`;
  // These are allowed in a module, but not in the function that it becomes.
  if (/\bawait\b|import\.meta/.test(body)) parseOrThrow(program, { sourceType: 'script' });
  return readModule(evaluate(program));
}

const refuse = (node: Node, message: Translated) =>
  new ScriptError({ message, line: node.loc?.start.line, column: (node.loc?.start.column ?? 0) + 1 });

function withoutExports(source: string, program: Program): { body: string; name: string } {
  let body = source;
  let name: string | undefined;
  const overwrite = (start: number, end: number, words = ';'): void => {
    const blank = body.slice(start, end).replace(/[^\r\n]/g, ' ');
    body = body.slice(0, start) + words + blank.replace(new RegExp(`^ {0,${words.length}}`), '') + body.slice(end);
  };
  // Backwards, so that a change of length moves nothing that is still to be changed.
  for (const node of program.body.toReversed()) {
    const imports = node.type === 'ImportDeclaration' || ('source' in node && node.source);
    if (imports)
      throw refuse(node, {
        en: 'A game imports nothing: all that it needs is in `table` and `kit`.',
        ja: 'ゲームでは import を使えません。必要なものはすべて `table` と `kit` にあります。',
      });
    if (node.type === 'ExportDefaultDeclaration') {
      name = EXPORTED;
      const keywords = /^export(\s|\/\*.*?\*\/|\/\/.*?\n)+default/s.exec(source.slice(node.start))?.[0] ?? '';
      overwrite(node.start, node.start + keywords.length, `;const ${EXPORTED}=`);
    } else if (node.type === 'ExportNamedDeclaration') {
      const asDefault = node.specifiers.find(({ exported }) => 'name' in exported && exported.name === 'default');
      if (asDefault) name = source.slice(asDefault.local.start, asDefault.local.end);
      overwrite(node.start, node.declaration?.start ?? node.end);
    }
  }
  if (!name)
    throw new TextError({
      en: 'The script must export its game: write `export default { … }`.',
      ja: '`export default { … }` と書いて、ゲームを export してください。',
    });
  return { body, name };
}
