import { packFormat } from '../pack.ts';

/** Each level asks its size, from a pool of two more. Every text names its riddle: `<question 2.0>`, `<hint 2.0>`. */
export function labelledPack(sizes: number[], level = {}) {
  const riddle = (label: string) => ({
    id: `<id ${label}>`,
    question: `<question ${label}>`,
    answers: [`<answer ${label}>`, `<alternative ${label}>`],
    hint: `<hint ${label}>`,
    explanation: `<explanation ${label}>`,
  });
  return packFormat.parse({
    title: 'Labelled',
    levels: sizes.map((ask, index) => ({
      name: `Level ${index + 1}`,
      ask,
      shuffle: true,
      riddles: Array.from({ length: ask + 2 }, (_, position) => riddle(`${index + 1}.${position}`)),
      ...level,
    })),
  });
}
