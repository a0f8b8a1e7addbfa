import { expect, test } from 'vitest';
import { beatsFor, hasArrived } from './unveiling.ts';

/** The places that are on the podium at each beat. */
function unveiled(places: number[], score = 100) {
  const beats = beatsFor(places.map((place) => ({ place, score })));
  return beats.map((beat) => places.slice(0, 3).filter((place) => hasArrived(place, beat)));
}

test('third, second and first arrive in turn, each after a roll', () => {
  expect(unveiled([1, 2, 3, 4])).toEqual([[], [3], [3], [2, 3], [2, 3], [1, 2, 3]]);
});

test('those who tie arrive together', () => {
  expect(unveiled([1, 1, 3])).toEqual([[], [3], [3], [1, 1, 3]]);
  expect(unveiled([1, 1, 1, 1])).toEqual([[], [1, 1, 1]]);
});

test('nobody is kept waiting for a lone player, or when nobody scored', () => {
  expect([unveiled([]), unveiled([1]), unveiled([1, 1], 0)]).toEqual([[], [], []]);
});
