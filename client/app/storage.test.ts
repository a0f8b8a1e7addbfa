import { expect, test, vi } from 'vitest';
import { writeStored } from './storage.ts';

const stored = new Map();
vi.stubGlobal('localStorage', {
  getItem: (key) => stored.get(key),
  setItem: (key, value) => stored.set(key, value),
  removeItem: (key) => stored.delete(key),
});

test.each([
  ['an older format', '{"format":1}', true],
  ['the same format', '{"format":2}', true],
  ['damaged text', '{"format":', true],
  ['a newer format', '{"format":3}', false],
])('a value is written over %s, %s: %s', (_, held, written) => {
  stored.set('neko:diary', held);
  const value = { format: 2, wins: 5 };
  expect(writeStored('diary', value)).toBe(written);
  expect(stored.get('neko:diary')).toBe(written ? JSON.stringify(value) : held);
});

test('a newer format can still be erased, as logging out must', () => {
  stored.set('neko:diary', '{"format":3}');
  expect(writeStored('diary', null)).toBe(true);
  expect(stored.has('neko:diary')).toBe(false);
});
