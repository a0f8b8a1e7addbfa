import { expect, test } from 'vitest';
import { Game } from '../engine/game.ts';
import { faultOf } from './fault.ts';
import { loadScript } from './load.ts';
import { MAX_SCRIPT_LENGTH } from './module.ts';

const HEAD = "api: 1, id: 'x', rules: 1, name: 'X'";
const DEALS = 'deal: (deck) => table.transfer({ cards: deck, to: table.pile("stock") }), won: () => false';
const GAME = `{ ${HEAD}, create: (table) => ({ ${DEALS} }) }`;
const creating = (body) => `export default { ${HEAD},\n create(table, kit) {\n${body}\n return { ${DEALS} } } }`;

function faultIn(source) {
  try {
    new Game(loadScript(source), { deal: 1 });
  } catch (error) {
    return faultOf(error);
  }
}

test.each([
  `export default ${GAME}`,
  `\ufeffexport default (${GAME}); // the end`,
  `#!/usr/bin/env node\r\nexport /* the game */\r\ndefault ${GAME}`,
  `const game = ${GAME}\nexport { game as default }`,
  `export const size = 7\nexport default ${GAME}\nfunction later() {}`,
  `const words = 'export default 1'\nexport default ${GAME}`,
])('a game is found in %j', (source) => {
  expect(new Game(loadScript(source), { deal: 1 }).table.find('stock').size).toBe(52);
});

test('a script cannot await, and is shown where it tried', () => {
  expect(faultIn(`\nawait 1\nexport default ${GAME}`)).toMatchObject({ line: 2 });
});

test('each load starts afresh', () => {
  const source = `let loads = 0\nexport default { ...${GAME}, order: ++loads }`;
  expect([loadScript(source).order, loadScript(source).order]).toEqual([1, 1]);
});

test.each([
  ['const a = ;', 'SyntaxError: Unexpected token'],
  ['kit.runOf(kit.downAnysuit)', 'Did you mean `downAnySuit`?'],
  ['table.pile("a", { ...kit.hom })', 'The kit has no `hom`'],
  ['nothing()', 'ReferenceError: nothing is not defined'],
  ['table.pile("a", { acept: kit.single })', 'The pile "a" cannot have `acept`'],
  ['table.pile("a", { fan: "left" })', "`fan` to be one of 'none', 'down', 'right'"],
  ['table.pile("a", { at: [1] })', 'a point such as [0, 1]'],
  ['table.pile("a", { tap: { label: "Go", run() {} } })', 'needs `when` to be a function'],
  ['table.piles("t", { fan: "down" })', 'Say how many piles'],
  ['table.piles("t", 1e9)', '200 piles at most'],
  ['table.pile("a").base = 3', 'not extensible'],
  ['table.pile("a").x = 1e6', 'within ±100'],
  ['table.transfer({ cards: table.pile("a").top })', '`cards` is a list'],
  ['table.transfer({ cards: [table.pile("a").top] })', 'Was its pile empty?'],
])('%s is pointed at, and explained', (line, words) => {
  expect(faultIn(creating(line))).toMatchObject({ line: 3, message: expect.stringContaining(words) });
});

test.each([
  ['', 'must export its game'],
  ['import x from "y"', 'imports nothing'],
  ['export default 3', 'A game is an object'],
  [`export default { ${HEAD} }`, 'needs `create'],
  [`export default { ...${GAME}, api: 2 }`, 'needs a newer Neko Parlour'],
  [`export default { ...${GAME}, nmae: 'X' }`, 'cannot have `nmae`'],
  ['export default { api: 1, id: "x", rules: 1, create() {} }', 'A game needs `name`'],
  [`export default { ...${GAME}, options: { draw: [] } }`, 'options.draw'],
  [`export default { ${HEAD}, create() {} }`, 'What `create` returns must be an object'],
  [`export default { ${HEAD}, create: () => ({ deal() {} }) }`, '`won` to be a function'],
  [`export default { ${HEAD}, create: () => ({ deal() {}, won() {}, deck: { copies: 9 } }) }`, '416 cards at most'],
  ['throw { toString() { throw 1 } }\nexport default 1', 'cannot be shown'],
  [' '.repeat(MAX_SCRIPT_LENGTH + 1), '100,000 characters'],
])('faulty script %# is refused in words', (source, words) => {
  expect(faultIn(source).message).toContain(words);
});
