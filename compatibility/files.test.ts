// The first release's records, pack and script, opened by today's command line and library.
import { expect, test } from 'vitest';
import { runCli } from '../server/testing/built-cli.ts';
import { loadScript, openGame } from '../shared/solitaire/library.ts';
import { sample, samplePath, sampleText } from './testing/samples.ts';

const jsonLines = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('a record of each game replays to the position that it did', async () => {
  const { stdout } = await runCli(['replay', samplePath('1/records.jsonl')]);
  const [now, then] = [stdout, sampleText('1/positions.jsonl')].map(jsonLines);
  expect(now).toMatchObject(then);
  expect(now.map(({ piles }) => piles)).toEqual(then.map(({ piles }) => piles));
});

test('an exported win is still a win', async () => {
  const { stdout } = await runCli(['replay', samplePath('1/record.json')]);
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, won: true });
});

test('an exported pack is read with nothing skipped', async () => {
  const { status, stdout } = await runCli(['pack', samplePath('1/pack.json')]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject(sample('1/pack.json'));
});

test('a script loads, and plays its saved game as it did', () => {
  const { record, position } = sample('1/script-game.json');
  const game = openGame(loadScript(sampleText('1/script.js')), record);
  expect(game.position()).toMatchObject(position);
  expect([game.redo(), game.redo()]).toEqual([true, false]);
});
