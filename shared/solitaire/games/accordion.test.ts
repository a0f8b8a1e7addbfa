import { expect, test } from 'vitest';
import { sit, withRest } from '../testing/play.ts';

const accordion = (...tops) =>
  sit({
    game: 'accordion',
    piles: withRest(Object.fromEntries(tops.map((cards, i) => [`t${i + 1}`, cards])), 't1', { faceUp: true }),
  });

test('a pile goes back one place or three, and where both fit the player chooses', () => {
  expect(accordion('2H', '9C', '5S', '5H').at.legal).toEqual(['t4>t1', 't4>t3']);
});

test('the whole pile moves and ends on top, and the line closes up', () => {
  const table = accordion('2H', '9C', 'KD 9S', '4D', '6H');
  expect(table.refusal('t3>t2')).toMatch(/whole/);
  const { t1, ...rest } = table.play('t3>t2*2').piles;
  expect(rest).toEqual({ t2: '9C KD 9S', t3: '4D', t4: '6H' });
});

test('distance is counted along the line, across the rows of the screen', () => {
  const filler = [...'23456789TJQ'].map((rank, i) => rank + 'CD'[i % 2]);
  expect(accordion(...filler, 'AS', 'KH', '3H', '5S').at.legal).toEqual(expect.arrayContaining(['t14>t13', 't15>t12']));
});

test('one pile wins', () => {
  expect(accordion('2H', '2S').play('t2>t1').won).toBe(true);
});
