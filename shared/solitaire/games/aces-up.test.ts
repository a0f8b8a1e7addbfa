import { expect, test } from 'vitest';
import { sit, withRest } from '../testing/play.ts';

const acesUp = (piles) => sit({ game: 'aces-up', piles: withRest(piles, 'stock') });

test('the Ace is high, and covered cards do not count', () => {
  expect(acesUp({ t1: 'AH', t2: 'KH', t3: 'KS 2C', t4: '3S' }).at.legal).toEqual(['stock', 't2>f1']);
});

test('no discard is forced, and a deal fills an empty column too', () => {
  const { piles } = acesUp({ t1: 'AH', t2: 'KH', stock: '2c 3d 4s 5h' }).play('stock');
  expect(piles).toMatchObject({ t1: 'AH 5H', t2: 'KH 4S', t3: '3D', t4: '2C' });
});

test('48 discards win, wherever the Aces lie', () => {
  const table = sit({ game: 'aces-up', piles: withRest({ t1: 'AC AD AH AS', t2: '2S' }, 'f1', { faceUp: true }) });
  expect(table.play('t2>f1').won).toBe(true);
});
