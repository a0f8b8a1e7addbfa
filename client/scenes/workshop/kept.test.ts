import { beforeEach, expect, test, vi } from 'vitest';
import { parseRecord } from '../../../shared/solitaire/engine/record.ts';
import { KEPT_LIMITS, readKept, writeKept } from './kept.ts';

const stored = new Map();
vi.stubGlobal('localStorage', { getItem: (key) => stored.get(key), setItem: (key, value) => stored.set(key, value) });
beforeEach(() => stored.clear());

const tableAfter = (lines) => ({
  subject: { is: 'empty' },
  session: {
    format: 1,
    record: parseRecord({ game: 'empty-table', deal: 1 }),
    steps: lines.map((line) => ({ did: 'run', line })),
  },
});
const longLines = Array.from({ length: 100 }, (_, index) => String(index).padEnd(9000));

test('a visit is read back as it was written', () => {
  const kept = { ...readKept('key'), script: 'abc', table: tableAfter(['stock.x = 1']), lines: ['stock.x = 1'] };
  expect(writeKept('key', kept)).toBe(true);
  expect(readKept('key')).toEqual(kept);
});

test('past the limits the oldest lines go, and a game that cannot be kept whole is not kept', () => {
  const entries = longLines.map((text) => ({ is: 'line', text }));
  expect(writeKept('key', { ...readKept('key'), table: tableAfter(longLines), entries, lines: longLines })).toBe(false);
  expect(readKept('key')).toMatchObject({ table: null, lines: longLines.slice(-5), entries: entries.slice(-5) });
  expect(stored.get('neko:key').length).toBeLessThan(KEPT_LIMITS.entries + KEPT_LIMITS.lines);
});

test('a damaged value gives a fresh visit', () => {
  stored.set('neko:key', '{"format":1,"table":7}');
  expect(readKept('key')).toMatchObject({ script: null, table: null, entries: [] });
});
