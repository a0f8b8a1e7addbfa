import { expect, test } from 'vitest';
import { splitClosingQuestion } from './closing-question.ts';

test.each([
  ['I have keys. I open no locks. What am I?', 'I have keys. I open no locks. ', 'What am I?'],
  ['パンはパンでも食べられない。なあに？', 'パンはパンでも食べられない。', 'なあに？'],
])('the last question of “%s” stands apart', (riddle, clues, closing) => {
  expect(splitClosingQuestion(riddle)).toEqual([clues, closing]);
});

test.each(['What has keys but no locks?', 'What did Mr. Fox eat?', 'What is 1.5 doubled?', 'Think. Name a colour.'])(
  '“%s” stays in one piece',
  (riddle) => expect(splitClosingQuestion(riddle)).toEqual([riddle, '']),
);
