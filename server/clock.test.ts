import { expect, test } from 'vitest';
import { every, systemClock } from './clock.ts';
import { createLog } from './log.ts';
import { TestClock } from './testing/test-clock.ts';

test('a timed task that fails is logged', async () => {
  const line = await new Promise((write) => {
    systemClock(createLog('error', { write })).after(0, () => Promise.reject(new Error('hairball')));
  });
  expect(JSON.parse(line)).toMatchObject({ level: 'error', err: { message: 'hairball' } });
});

test('a repeating task carries on after a failure', async () => {
  const clock = new TestClock();
  let runs = 0;
  every(clock, 10, () => {
    if (++runs === 1) throw new Error('hairball');
  });
  await expect(clock.advance(10)).rejects.toThrow('hairball');
  await clock.advance(25);
  expect(runs).toBe(3);
});

test('stopping waits for the run in progress, and none follows', async () => {
  const clock = new TestClock();
  const events = [];
  const stop = every(clock, 10, () => new Promise(setImmediate).then(() => events.push('ran')));
  await Promise.all([clock.advance(100), stop().then(() => events.push('stopped'))]);
  expect(events).toEqual(['ran', 'stopped']);
  expect(clock.pendingTimers).toBe(0);
});
