// The page would only solve the deal again, so the browser test cannot tell that this key was read.
import { expect, onTestFinished, test, vi } from 'vitest';
import { keptLine } from '../client/solver/kept-lines.ts';
import { parseRecord } from '../shared/solitaire/engine/record.ts';
import { games, openGame } from '../shared/solitaire/library.ts';
import { sample } from './testing/samples.ts';

test('a winning line that the first release kept is found, and wins', () => {
  const stored = new Map(sample('1/browser.json').localStorage.map(({ name, value }) => [name, value]));
  vi.stubGlobal('localStorage', { getItem: (key) => stored.get(key) });
  onTestFinished(() => void vi.unstubAllGlobals());
  const [, deal] = /freecell\/(\d+)/.exec(stored.get('neko:winning-lines'));
  const record = parseRecord({ game: 'freecell', deal: Number(deal) });
  const freecell = games.find(({ id }) => id === 'freecell');
  expect(openGame(freecell, { ...record, moves: keptLine(record) }).position().won).toBe(true);
});
