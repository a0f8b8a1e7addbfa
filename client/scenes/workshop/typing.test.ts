import { expect, test } from 'vitest';
import { movedLine } from './moved-line.ts';
import { Recall } from './recall.ts';
import { isUnfinished } from './unfinished.ts';

test.each([
  ['for (const pile of t) {', true],
  ["table.pile('a', {\n  fan: 'down',\n", true],
  ['`one', true],
  ['f({ a: [1] })', false],
  ["cards('(')", false],
  ['t1 // a smile :(', false],
  ["'http://x' + (", true],
  ['/\\(/.test(`{`)', false],
  ['oops)', false],
])('Enter after %j starts another row: %s', (line, unfinished) => {
  expect(isUnfinished(line)).toBe(unfinished);
});

test('Up and Down go through earlier lines, stop at the ends, and bring back what was being typed', () => {
  const recall = new Recall();
  const walk = ['later', 'earlier', 'earlier', 'earlier', 'later', 'later'];
  let shown = 'half';
  const seen = walk.map((direction) => {
    shown = recall.step(direction, ['one', 'two'], shown) ?? shown;
    return shown;
  });
  expect(seen).toEqual(['half', 'two', 'one', 'one', 'two', 'half']);
});

test('a fault follows its line through later edits, unless that line was rewritten', () => {
  expect(movedLine(4, '}\na\nb\n}', 'new\n}\na\nb\n}')).toBe(5);
  expect(movedLine(2, 'a\nb\nc', 'new\na\nb\nc')).toBe(3);
  expect(movedLine(2, 'a\nb\nc', 'a\nB\nc')).toBeUndefined();
});
