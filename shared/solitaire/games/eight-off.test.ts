import { expect, test } from 'vitest';
import { sit, withRest } from '../testing/play.ts';

test('deals columns of six, and four cards to the cells', () => {
  const { piles } = sit({ game: 'eight-off', deal: 1 }).at;
  expect(
    Object.entries(piles)
      .map(([id, cards]) => `${id}:${cards.split(' ').length}`)
      .join(' '),
  ).toBe('c1:1 c2:1 c3:1 c4:1 t1:6 t2:6 t3:6 t4:6 t5:6 t6:6 t7:6 t8:6');
});

test('empty columns take only Kings, and do not raise the limit on a run', () => {
  const cells = Object.fromEntries([...'2345678'].map((rank, i) => [`c${i + 1}`, `${rank}C`]));
  const table = sit({
    game: 'eight-off',
    piles: withRest({ ...cells, t1: '6H 5H 4H', t2: '7H' }, 't8', { faceUp: true }),
  });
  expect(table.refusal('t1>t3')).toMatch(/King/);
  expect(table.refusal('t1>t2*3')).toMatch(/2 cards/);
});
