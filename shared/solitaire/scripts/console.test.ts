import { expect, test } from 'vitest';
import { findGame } from '../catalogue.ts';
import { Game } from '../engine/game.ts';
import { recordOf, replay } from '../engine/record.ts';
import { stateOf } from '../testing/play.ts';
import { GameConsole } from './console.ts';
import { CONSOLE_HELP } from './console-help.ts';
import emptyTable from './empty-table.js';

/** FreeCell’s first deal by default. */
function sit(module = findGame('freecell')) {
  const game = new Game(module, { deal: 1 });
  const lines = new GameConsole(game);
  return { game, run: (line) => lines.run(line), complete: (text) => lines.complete(text) };
}

test('creating a pile, moving it and dealing into it are a turn each, and undo exactly', () => {
  const { game, run } = sit(emptyTable);
  const states = [stateOf(game)];
  for (const line of [
    "const pile = table.pile('mine')",
    'pile.x = 3',
    'table.transfer({ cards: stock.cards.slice(-2), to: mine })',
  ]) {
    run(line);
    states.push(stateOf(game));
  }
  expect(new Set(states).size).toBe(4);
  expect(run('[pile.x, pile.size]')).toBe('[3, 2]');
  for (const state of states.toReversed().slice(1)) expect([game.undo(), stateOf(game)]).toEqual([true, state]);
  expect(() => run('mine')).toThrow('mine is not defined');
  while (game.redo());
  expect(stateOf(game)).toBe(states[3]);
});

test('one transfer gathers from several piles to several', () => {
  const { game, run } = sit();
  run("table.transfer({ cards: [t1.top, t2.top], to: c1 }, { cards: cards('as 10c'), to: c2 })");
  expect(run('[c1, c2]')).toBe('[c1 at [0, 0]: 6S 9C, c2 at [1, 0]: AS TC]');
  expect(game.history.done).toHaveLength(1);
});

test('moves are listed and played by the rules, and forced consequences follow a line', () => {
  expect(sit().run("play('t6>c1'), moves().includes('c1>c2') && c1.top")).toBe('3D');
  expect(() => sit().run("play('t1>f1')")).toThrow('t1>f1 is not allowed. A foundation starts with an Ace.');
  const { game, run } = sit(findGame('klondike'));
  run('table.transfer({ cards: [t7.top], to: waste })');
  expect(game.table.find('t7').top.faceUp).toBe(true);
});

test('a line that throws changes neither the table, nor the variables, nor what can be redone', () => {
  const { game, run } = sit();
  run("let n = 1; loose = 1; play('t6>c1')");
  run("play('t1>c2')");
  game.undo();
  const before = stateOf(game);
  expect(() => run("n = 2; loose = 2; const fresh = table.pile('p'); t1.x = 9; play('t2>c3'); oops")).toThrow('oops');
  expect(stateOf(game)).toBe(before);
  expect(run('[n, loose]')).toBe('[1, 1]');
  expect(() => run('fresh')).toThrow('not defined');
  expect(game.redo()).toBe(true);
});

test('a line that only looks is no turn', () => {
  const { game, run } = sit();
  for (const line of ['t1', 'const x = moves()', 'help', '// nothing', '']) run(line);
  expect(game.history.done).toEqual([]);
});

test('a record that the console has touched does not replay, so it can never be counted', () => {
  const { game, run } = sit();
  run("play('t6>c1')");
  expect(() => replay(game.module, recordOf(game))).toThrow('(console)');
});

test('declarations outlive their line, are shared with closures, and can be made again', () => {
  const { run } = sit();
  run('let n = 0; function more() { n++ } const { size, cards: [bottom] } = t1');
  run('more(); more()');
  expect(run('[n, size, bottom]')).toBe('[2, 7, JD]');
  expect(() => run('size = 1')).toThrow('constant');
  expect(run('const size = 3')).toBe('3');
});

test('what is read-only says so', () => {
  for (const line of ['t1.size = 0', 't1.top.faceUp = false', 't1.top.rank = 1', 't1.cards.pop()']) {
    expect(() => sit().run(line)).toThrow(TypeError);
  }
});

test.each([
  'options.draw = 3',
  'kit.single = 0',
  'kit.home.mark = 2',
  't1.spec.fan = 0',
  'table.note = 1',
  'score.n = 1',
])('%s is refused, since undo could not take it back', (line) =>
  expect(() => sit(findGame('klondike')).run(line)).toThrow(TypeError),
);

test('a line that throws spares no card from auto-play', () => {
  const { game, run } = sit(findGame('klondike'));
  run("table.transfer({ cards: cards('AS'), to: f1, faceUp: true }, { cards: cards('2H'), to: t1, faceUp: true })");
  expect(() => run("play('f1>t1'); oops")).toThrow('oops');
  expect(game.spared.size).toBe(0);
});

test('chance in a line is the same when the lines are run again', () => {
  const draws = () => {
    const { run } = sit();
    return [run('Math.random()'), run('Math.floor(Math.random() * 1e9) / 1e9')];
  };
  expect(draws()).toEqual(draws());
  expect(new Set(draws()).size).toBe(2);
});

test.each([
  ['t1', 't1 at [0, 1]: JD KD 2S 4C 3S 6D 6S'],
  ['t.map((pile) => pile.top)', '[6S, 9C, 2H, 6H, 6C, 3D, 8C, TC]'],
  ['{ a: "<b>", b: null }', "{a: '<b>', b: null}"],
  ['(1, 2) // two', '2'],
  ['const loop = []; loop.push(loop); loop', '[[[[…]]]]'],
  ['help', CONSOLE_HELP.en],
  ['help()', CONSOLE_HELP.en],
  ['for (const pile of c) pile.y = 4', null],
])('%s is shown readably', (line, shown) => {
  expect(sit().run(line)).toBe(shown);
});

test('a huge value is cut short', () => {
  expect(sit().run('Array(1e6).fill("x".repeat(1000))').length).toBeLessThanOrEqual(4000);
});

test('the examples in the help run, one after another, on the empty table', () => {
  const { game, run } = sit(emptyTable);
  const examples = CONSOLE_HELP.en.split('\n\n').at(-1).split('\n');
  for (const line of examples) run(line);
  expect(game.history.done).toHaveLength(examples.length);
});

test.each([
  ['mo', 0, ['moves']],
  ['x = table.t', 10, ['transfer', 'turnUp', 'tally']],
  ['t[2].top.r', 9, ['rank']],
  ['{ ...kit.fr', 9, ['free']],
  ['mine.s', 5, ['size']],
  ['moves().t', 8, []],
])('%s is completed', (text, from, names) => {
  const { run, complete } = sit();
  run('const mine = t1');
  expect(complete(text)).toEqual({ from, names });
});
