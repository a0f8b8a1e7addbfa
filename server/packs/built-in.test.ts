import { expect, test } from 'vitest';
import { judge } from '../judge/judge.ts';
import { defaultPack } from './built-in.ts';

const riddles = defaultPack.levels.flatMap((level) => level.riddles);

test('every riddle has a hint, an explanation and more than one accepted answer', () => {
  const lacking = riddles.filter(({ hint, explanation, answers }) => !hint || !explanation || answers.length < 2);
  expect(lacking).toEqual([]);
});

test('no answer also solves another riddle', () => {
  for (const { id, answers } of riddles) {
    for (const typed of answers) {
      const solved = riddles.filter((other) => judge({ lang: 'en', answers: other.answers, typed }));
      expect(solved.map((riddle) => riddle.id)).toEqual([id]);
    }
  }
});
