import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import config from '../../vite.config.ts';
import { completeCatalogue, leftInEnglish } from './complete-catalogue.ts';

const ROOT = join(import.meta.dirname, '../..');

test.each([
  ["const a = { close: 'Close' };", ['Close']],
  [`const a = (n) => \`\${n} moves\`;`, ['… moves']],
  [`const a = (won) => \`\${won ? 'won' : '負け'}です\`;`, ['won']],
  ["const a = dotted([hinted && 'hint']);", ['hint']],
  ["const a = '削除 cannot be undone';", ['削除 cannot be undone']],
  ["import { room } from '../en/room.ts';", ['../en/room.ts']],
  ["const a: Catalogue['a'] = { 'too-fast': 'CSVを保存', name: 'Neko Parlour', key: 'Z' };", []],
  ["const a = (is) => (is === 'und' ? at.toLocaleString('ja', { month: 'long' }) : '–');", []],
])('%s leaves %j in English', (source, english) => {
  expect(leftInEnglish('a.ts', source)).toEqual(english);
});

test('the build fails, naming the message that is missing and the one left in English', async () => {
  expect(config.plugins).toContainEqual(expect.objectContaining({ name: 'complete-catalogue' }));
  const root = mkdtempSync(join(tmpdir(), 'neko-catalogue-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync(join(ROOT, 'client'), join(root, 'client'), { recursive: true });
  for (const name of ['node_modules', 'shared', 'scripts', 'package.json', 'tsconfig.base.json'])
    symlinkSync(join(ROOT, name), join(root, name));
  const file = join(root, 'client/text/ja/watch.ts');
  const spoilt = readFileSync(file, 'utf8')
    .replace(/ {2}pause: .*/, '')
    .replace('前の手', 'Previous move');
  writeFileSync(file, spoilt);

  const building = build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [completeCatalogue(root)],
    build: { write: false, rolldownOptions: { input: file } },
  });
  await expect(building).rejects.toThrow(/Property 'pause' is missing.*watch\.ts: “Previous move” is English/s);
}, 60_000);
