import { expect, test } from 'vitest';
import { LINES, script } from '../../shared/solitaire/testing/script.ts';
import { runCli } from '../testing/built-cli.ts';
import { scriptFile } from '../testing/script-file.ts';
import { OWN_RIGHTS } from './help.ts';

test('a bundled game passes, with no warning', async () => {
  const { status, stdout, stderr } = await runCli(['check', 'golf']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(/^(ok .*\n)+\ngolf passes\.\n$/);
});

test('a file passes in spite of advice, with a warning that the help repeats, and what it logs is dropped', async () => {
  const file = scriptFile(script({ info: '', drawn: "console.log('Drawn');" }));
  const { status, stdout, stderr } = await runCli(['check', file]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: `${OWN_RIGHTS}\n` });
  expect(stdout).toContain('advice  It tells the player how to play');
  expect(stdout).not.toContain('Drawn');
  expect((await runCli(['check', '--help'])).stdout).toContain(OWN_RIGHTS);
});

test('a failure shows its line, and how to see it', async () => {
  const file = scriptFile(script({ drawn: 'if (waste.size === 2) Math.random();' }));
  const { status, stdout } = await runCli(['check', file]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/FAILED .*\n +The game uses `Math\.random`/);
  expect(stdout).toContain(`${file}:${LINES.drawn}: const draw`);
  expect(stdout).toContain(`Seen in: neko-parlour play ${file} 1\n        Moves: stock, stock\n`);
});

test.each([
  ['no game', 'const a = 1;', /game\.js: The script must export its game/],
  ['a syntax error', '\nconst = 1;', /game\.js:2: SyntaxError/],
  ['a huge file', ' '.repeat(1e6), /is too long/],
  ['an endless loop', script({ drawn: 'for (;;);' }), /endless loop/],
])('%s gets one clear line', async (_, source, message) => {
  const { status, stdout, stderr } = await runCli(['check', scriptFile(source)]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.replace(OWN_RIGHTS, '').trim().split('\n')).toEqual([expect.stringMatching(message)]);
});
