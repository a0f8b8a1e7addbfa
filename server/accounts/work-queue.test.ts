import { expect, test } from 'vitest';
import { workQueue } from './work-queue.ts';

const settle = () => new Promise(setImmediate);

test('work starts in order, two at a time, and a failure frees its place', async () => {
  const queue = workQueue({ atOnce: 2, waiting: 2 });
  const started = new Map();
  const add = (name) => queue(() => new Promise((resolve, reject) => started.set(name, { resolve, reject })));
  const [a, b, , , overflow] = ['a', 'b', 'c', 'd', 'e'].map(add);
  await settle();
  expect([...started.keys()]).toEqual(['a', 'b']);
  expect(overflow).toBeNull();

  started.get('b').reject(new Error('no'));
  await expect(b).rejects.toThrow('no');
  expect(add('f')).not.toBeNull();
  await settle();
  expect([...started.keys()]).toEqual(['a', 'b', 'c']);

  started.get('a').resolve('done');
  expect(await a).toBe('done');
  await settle();
  expect([...started.keys()]).toEqual(['a', 'b', 'c', 'd']);
});
