import { expect, test } from 'vitest';
import { packFormat } from '../../../shared/riddler/pack.ts';
import { askingAtMost } from './asking-at-most.ts';

const level = (size, pass?) => ({
  name: 'Level',
  pass,
  riddles: Array.from({ length: size }, (_, n) => ({ question: `${size} ${n}?`, answers: ['yes'] })),
});

test('a long level draws fewer at random and keeps its share to pass, and a short one is left alone', () => {
  const pack = packFormat.parse({
    title: 'Long',
    levels: [level(3), level(21), level(10, 10), level(40, 1), level(9, 0)],
  });
  expect(askingAtMost(pack, 4).levels.map(({ ask, pass, shuffle }) => [ask, pass, shuffle])).toEqual([
    [3, 2, false],
    [4, 2, true],
    [4, 4, true],
    [4, 1, true],
    [4, 0, true],
  ]);
});
