import { expect, test } from 'vitest';
import manifest from '../../package.json';
import { runCli } from '../testing/built-cli.ts';
import { commands } from './commands.ts';

test('--version prints the package’s version', async () => {
  expect(await runCli(['--version'])).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
});

test.each(['--help', '-h', 'serve --help'])('%s lists every command', async (line) => {
  const { status, stdout } = await runCli(line.split(' '));
  expect(status).toBe(0);
  for (const name of Object.keys(commands)) expect(stdout).toContain(`\n  ${name} `);
});

test.each([
  ['purr', "Unknown command 'purr'."],
  ['toString', "Unknown command 'toString'."],
  ['--wan', "Unknown option '--wan'."],
  ['serve --lan=yes', "Option '--lan' does not take an argument."],
  ['serve now', "Unexpected argument 'now'."],
])('%s is refused in one line', async (line, complaint) => {
  const stderr = `${complaint} See neko-parlour --help.\n`;
  expect(await runCli(line.split(' '))).toEqual({ status: 1, stdout: '', stderr });
});
