import { expect, test } from 'vitest';
import { sit, withRest } from '../testing/play.ts';

const FULL = Object.fromEntries([...'3456789TJQ'].map((rank, i) => [`t${i + 1}`, `${rank}C`]));
const thieves = (piles) =>
  sit({ game: 'forty-thieves', piles: withRest({ ...FULL, ...piles }, 'stock', { deck: { copies: 2 } }) });

test('either of two foundations takes a card, and twins keep their own identities', () => {
  const table = thieves({ t1: '2H', t2: '2H', f1: 'AH', f2: 'AH' });
  expect(table.at.legal).toEqual(expect.arrayContaining(['t1>f1', 't1>f2']));
  const twin = table.game.table.find('t2').top;
  table.play('t1>f2');
  expect(table.game.table.find('t2').top).toBe(twin);
  expect(table.game.table.find('f2').top.id).not.toBe(twin.id);
});

test('a run needs empty columns to move, not counting its destination', () => {
  const run = { t1: 'KD 6H 5H', t2: '7H' };
  expect(thieves(run).refusal('t1>t2*2')).toMatch(/one card at a time/);
  expect(thieves({ ...run, t3: '' }).refusal('t1>t3*2')).toMatch(/one card at a time/);
  expect(thieves({ ...run, t3: '' }).refusal('t1>t2*2')).toBeNull();
});

test('the stock has one pass', () => {
  const table = sit({ game: 'forty-thieves', deal: 1, moves: Array(64).fill('stock') });
  expect(table.refusal('stock')).toMatch(/no cards left/);
});
