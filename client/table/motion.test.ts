import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesUntil, fadeIn, landsAt, poseAt, restingAt, send } from './motion.ts';

const HOME = { x: 0, y: 0, width: 100, angle: 0, face: 1, lift: 0, alpha: 1 };
const fly = (to, timing = {}) => send(restingAt(HOME), { ...HOME, ...to }, 1000, timing);
const place = fc.record({ x: fc.integer({ min: -4000, max: 4000 }), y: fc.integer({ min: 1, max: 4000 }) });
const check = (property) => fc.assert(property, { seed: 1 });

test('each card takes its own time: short hops end early, and no flight is slow', () => {
  const times = [1, 120, 400, 900, 50_000].map((x) => landsAt(fly({ x })) - 1000);
  expect(times).toEqual([...new Set(times)].sort((a, b) => a - b));
  expect(times[0]).toBeGreaterThanOrEqual(120);
  expect(times.at(-1)).toBe(400);
});

test('the time follows the distance in card sizes, so phones and desktops agree', () => {
  const small = send(restingAt({ ...HOME, width: 50 }), { ...HOME, width: 50, x: 150 }, 1000);
  expect(landsAt(small)).toBe(landsAt(fly({ x: 300 })));
});

test('a card goes straight, never back, slows as it comes, and lands exactly', () =>
  check(
    fc.property(place, (to) => {
      const plan = fly(to);
      const path = Array.from({ length: 42 }, (_, step) => poseAt(plan, 1000 + step * 10));
      const strides = path.slice(1).map((pose, step) => pose.y - path[step].y);
      for (const pose of path) expect(pose.x * to.y).toBeCloseTo(pose.y * to.x, 3);
      expect(strides).toEqual(strides.map(Math.abs).sort((a, b) => b - a));
      expect(path[0]).toEqual({ ...HOME, x: expect.closeTo(0) });
      expect(path.at(-1)).toEqual({ ...HOME, ...to });
    }),
  ));

test('a 30 Hz and a 144 Hz screen agree, though each sends the card on every frame', () => {
  const to = { ...HOME, x: 700, face: 0 };
  const after = (hertz) => {
    let plan = fly(to);
    for (let now = 1000; now < 1166; now += 1000 / hertz) plan = send(plan, to, now);
    return poseAt(plan, 1167);
  };
  expect(after(30)).toEqual(after(144));
  expect(after(30).x).toBeLessThan(700);
});

test('a card in flight is sent elsewhere from where it is, with no jump and no wait', () =>
  check(
    fc.property(place, place, fc.integer({ min: 1000, max: 1119 }), (first, second, now) => {
      const plan = fly(first);
      const turned = send(plan, { ...HOME, ...second }, now, { delay: 500 });
      expect(poseAt(turned, now).x).toBeCloseTo(poseAt(plan, now).x);
      expect(poseAt(turned, now).y).toBeCloseTo(poseAt(plan, now).y);
      expect(poseAt(turned, now + 400)).toEqual({ ...HOME, ...second });
    }),
  ));

test('a card waits its turn where it lies', () => {
  const plan = fly({ x: 500, face: 0 }, { delay: 75 });
  expect(poseAt(plan, 1075)).toEqual(HOME);
  expect(poseAt(plan, 1076).x).toBeGreaterThan(0);
});

test('a flip takes 160 ms, is edge on halfway, and can be turned back', () => {
  const plan = fly({ face: 0 });
  expect([changesUntil(plan), poseAt(plan, 1080).face]).toEqual([1160, 0.5]);
  const back = send(plan, HOME, 1040);
  expect([poseAt(back, 1040).face, changesUntil(back)]).toEqual([0.75, 1080]);
});

test('with reduced motion a card is in place at once, and fades in', () => {
  const plan = fadeIn({ ...HOME, x: 300 }, 1000);
  expect(poseAt(plan, 1060)).toEqual({ ...HOME, x: 300, alpha: 0.5 });
});

test('a card played before its turn in the deal flips on the way, and not at its old time', () => {
  const waiting = fly({ x: 500, face: 0 }, { delay: 900 });
  expect(poseAt(send(waiting, { ...HOME, x: 200, face: 0 }, 1010), 1170).face).toBe(0);
});

test('the player’s pace stretches flights and flips alike', () => {
  const plan = fly({ x: 50_000, face: 0 }, { pace: 2 });
  expect([landsAt(plan), poseAt(plan, 1160).face]).toEqual([1800, 0.5]);
});
