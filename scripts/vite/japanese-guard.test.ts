import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { japaneseGuard, untranslatedIn } from './japanese-guard.ts';

test.each([
  ['game', "({ name: 'Golf' })"],
  ['game', "({ summary: 'quick' })"],
  ['game', "({ labels: { 'draw=1': 'one' } })"],
  ['game', "({ help: [{ en: 'Win.', ja: '勝ちます。' }, { en: 'Lose.' }] })"],
  ['game', "({ name: { en: 'Golf', ja: 'Golf' } })"],
  ['game', "({ name: { en: 'Golf', ja: '' } })"],
  ['game', "({ grab: (cards) => cards.length === 1 || 'One at a time.' })"],
  ['game', `({ name: (i) => \`Row \${i}\` })`],
  ['engine', "throw new Error('There is no such pile.')"],
  ['engine', "const reasons = { full: { en: 'Full.' } }"],
])('in the source of a %s, %s has one message without Japanese', (kind, source) => {
  expect(untranslatedIn('a.ts', source, kind)).toHaveLength(1);
});

test('a build passes, and fails at the line of a reason that loses its Japanese', async () => {
  const root = mkdtempSync(join(tmpdir(), 'neko-guard-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const solitaire = join(root, 'shared/solitaire');
  cpSync(join(import.meta.dirname, '../../shared/solitaire'), solitaire, { recursive: true });
  const file = join(solitaire, 'games/gaps.ts');
  const options = { write: false, lib: { entry: file, formats: ['es'] } };
  const run = () =>
    build({ configFile: false, logLevel: 'silent', root, plugins: [japaneseGuard(root)], build: options });

  await run();
  writeFileSync(file, readFileSync(file, 'utf8').replace('WHY.needsTwo', "'Start with a 2.'"));
  await expect(run()).rejects.toThrow(/games\/gaps\.ts:\d+: 'Start with a 2\.'/);
});
