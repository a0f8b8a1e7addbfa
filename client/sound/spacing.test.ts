import { expect, test } from 'vitest';
import { lengthOf, SOUNDS } from './sounds.ts';
import { spacing } from './spacing.ts';

test.each(Object.keys(SOUNDS))('however fast it is asked for, no more than two of "%s" ring at once', (name) => {
  const mayStart = spacing();
  const starts = Array.from({ length: 5000 }, (_, now) => now).filter((now) => mayStart(name, now));
  expect(starts.length).toBeGreaterThan(2);
  for (const [index, start] of starts.slice(2).entries()) {
    expect(start - starts[index]).toBeGreaterThanOrEqual(Math.floor(lengthOf(name) * 1000));
  }
});

test('one sound does not silence another', () => {
  const mayStart = spacing();
  expect(['place', 'flip', 'place'].map((name) => mayStart(name, 10))).toEqual([true, true, false]);
});
