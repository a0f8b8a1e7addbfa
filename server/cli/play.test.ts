import { expect, test } from 'vitest';
import { replayRecord } from '../../shared/solitaire/catalogue.ts';
import { LINES, script } from '../../shared/solitaire/testing/script.ts';
import { runCli, startCli } from '../testing/built-cli.ts';
import { scriptFile } from '../testing/script-file.ts';
import { OWN_RIGHTS } from './help.ts';

function play(args, ...lines) {
  const { child, ended } = startCli(['play', ...args]);
  child.stdin.end(lines.join('\n'));
  return ended;
}
const recordIn = (stdout) => JSON.parse(/^\{.*/m.exec(stdout)[0]);

test('moves are played, refused with a reason, undone and redone, and the record replays', async () => {
  const { status, stdout, stderr } = await play(
    ['freecell', '1'],
    ...['t6 c1', 't6 c1', 't6>c2 t6>f1', 'undo', 'u', 'redo', 'finish', 'moves', 'record'],
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toContain('\nJ♦      2♦      9♥      J♣      5♦      7♥      7♣      5♥\n');
  expect(stdout).toContain('> t6 c1\nt6>c1: A cell holds only one card.\n');
  expect(stdout).toContain('cannot be finished');
  expect(stdout).toMatch(/> moves\n[^{]*t6>f1/);
  expect(replayRecord(recordIn(stdout)).history).toMatchObject({ done: ['t6>c1', 't6>c2'], undone: ['t6>f1'] });
});

test('auto-play joins the turn', async () => {
  const { stdout } = await play(['freecell', '1'], 'auto', 't6 c1, t6 c2', 'record');
  expect(recordIn(stdout).moves).toEqual(['t6>c1', 't6>c2 t6>f1 t6>f2 c2>f1']);
});

test('a new deal keeps the options that it does not change, and a bad one keeps the game', async () => {
  const args = ['klondike', '--option', 'draw=3'];
  const { status, stdout, stderr } = await play(
    args,
    'new 9 scoring=vegas',
    'new 0',
    'rules',
    'record',
    'quit',
    'help',
  );
  expect(recordIn(stdout)).toMatchObject({ deal: 9, options: { draw: 3, scoring: 'vegas' } });
  expect(stdout).toContain('Options: draw=1|3');
  expect(stdout).not.toContain('> help');
  expect({ status, stderr }).toEqual({ status: 0, stderr: 'A deal is a number from 1 to 2147483647.\n' });
});

test('a file is played to a win, with a warning, and its words send no escape codes', async () => {
  const source = script({
    info: "help: ['\\x1b[2Jhelp'], options: { mode: ['\\x9b1m'] },",
    setUp: "table.pile('x', { at: () => [5, 0], badge: () => '\\x1b[2J', accept: () => '\\x1b]0;no\\x07' });",
    won: 'home.size === 1',
  });
  const { status, stdout, stderr } = await play([scriptFile(source)], 'rules', 's', 'w x', 'record', 'w');
  expect({ status, stderr }).toEqual({ status: 0, stderr: `${OWN_RIGHTS}\n` });
  expect(stdout).toContain(']0;no');
  expect(stdout).toContain('You won!');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test('an error in a move names its line, changes nothing, and play goes on', async () => {
  const file = scriptFile(script({ drawn: 'oops();' }));
  const { status, stdout, stderr } = await play([file, '1'], 'stock', 'record');
  expect(stderr).toContain(`${file}:${LINES.drawn}: ReferenceError: oops is not defined\n`);
  expect([status, recordIn(stdout).moves]).toEqual([1, []]);
});

test.each([
  ['', 'Name a game or a .js file, and then a deal if you like.'],
  ['patience', 'There is no game "patience". Name one from neko-parlour games, or a .js file.'],
  ['nowhere.js', 'Cannot read nowhere.js: there is no such file.'],
  ['golf 2147483648', 'A deal is a number from 1 to 2147483647.'],
  ['spider --option suits=3', 'spider has no option suits=3. It has suits=1, suits=2, suits=4.'],
])('play %s fails with one clear line', async (line, message) => {
  const args = ['play', ...line.split(' ').filter(Boolean)];
  expect(await runCli(args)).toEqual({ status: 1, stdout: '', stderr: `${message}\n` });
});
