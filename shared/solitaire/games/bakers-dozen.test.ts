import { expect, test } from 'vitest';
import { sit, withRest } from '../testing/play.ts';

test('Kings are dealt to the bottom of their columns, several to a column too, with nothing to undo', () => {
  const columns = Array.from({ length: 30 }, (_, i) => {
    const table = sit({ game: 'bakers-dozen', deal: i + 1 });
    expect(table.game.undo()).toBe(false);
    return Object.values(table.at.piles);
  }).flat();
  for (const cards of columns) expect(cards).toMatch(/^(K. ?)*([^K]. ?)*$/);
  expect(columns.some((cards) => /^K. K/.test(cards))).toBe(true);
});

test('cards move singly, and an empty column stays empty', () => {
  const table = sit({
    game: 'bakers-dozen',
    piles: withRest({ t1: '6H 5H', t2: '7S', t3: 'KS' }, 't13', { faceUp: true }),
  });
  expect(table.refusal('t1>t2*2')).toMatch(/top card/);
  expect(table.refusal('t3>t4')).toMatch(/stays empty/);
});
