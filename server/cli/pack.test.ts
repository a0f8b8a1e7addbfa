import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { workbook } from '../../shared/riddler/import/testing/workbook.ts';
import { MAIN } from '../testing/built-cli.ts';

const pack = (args, input = '') => spawnSync(process.execPath, [MAIN, 'pack', ...args], { input, encoding: 'utf8' });
const firstRiddle = ({ stdout }) => JSON.parse(stdout).levels[0].riddles[0];

test('pack prints the pack, and what it skipped on standard error', () => {
  const folder = mkdtempSync(join(tmpdir(), 'neko-pack-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'Space.xlsx');
  writeFileSync(
    file,
    workbook({ Quiz: [['Question', 'Answer'], ['Moon landing?', { value: 25404, format: 14 }], ['Mars landing?']] }),
  );
  const result = pack([file, '--locale', 'en-GB']);
  expect(result).toMatchObject({ status: 0, stderr: 'Skipped line 3, "Mars landing?": There is no right answer.\n' });
  expect(JSON.parse(result.stdout)).toMatchObject({ format: 1, title: 'Space', lang: 'en' });
  expect(firstRiddle(result).answers).toEqual(['20/07/1969']);
});

test('pack reads cards from standard input, with the separators and sides asked for', () => {
  const result = pack(
    ['-', '--swap', '--separator', '/', '--card-separator', '\\n\\n'],
    'cat/It purrs\nand naps\n\ndog/It barks',
  );
  expect(firstRiddle(result)).toMatchObject({ question: 'It purrs\nand naps', answers: ['cat'] });
});

test.each([
  [[], '', 'Name one question file, or - for standard input.'],
  [['nowhere.csv'], '', 'Cannot read nowhere.csv: there is no such file.'],
  [['-'], '', 'The file is empty.'],
  [['-', '--locale', '?'], 'a\tb', '--locale takes a language tag, such as en-GB.'],
])('pack %j fails with one clear line', (args, input, message) => {
  expect(pack(args, input)).toMatchObject({ status: 1, stdout: '', stderr: `${message}\n` });
});
