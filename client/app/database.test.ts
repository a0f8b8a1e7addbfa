import { openDB } from 'idb';
import { beforeEach, expect, test, vi } from 'vitest';
import { Database } from './database.ts';

// Node has no IndexedDB. What is stored in the real one is covered by the browser tests.
vi.mock('idb');

let connections = [];
beforeEach(() => {
  connections = [];
  vi.mocked(openDB).mockImplementation(async (_name, _version, { blocking }) => {
    const connection = { open: true, blocking, close: () => Object.assign(connection, { open: false }) };
    connections.push(connection);
    return connection;
  });
});

const isOpen = async (db) => db.open;
const stillOpen = () => connections.filter(({ open }) => open).length;

test('uses that overlap leave no connection behind to hold up an erasure', async () => {
  const erased = vi.fn();
  const database = new Database('packs', { create() {}, erased });
  await Promise.all([database.using(isOpen), database.using(isOpen)]);
  for (const { blocking } of connections) blocking(1, null);
  await expect.poll(stillOpen).toBe(0);
  expect(erased).toHaveBeenCalledOnce();
});

test('closing while it opens lets the waiting work begin, and then closes', async () => {
  const database = new Database('packs', { create() {} });
  const working = database.using(isOpen);
  database.close();
  expect(await working).toBe(true);
  await expect.poll(stillOpen).toBe(0);
});

test('a database that once failed to open is tried again', async () => {
  vi.mocked(openDB).mockRejectedValueOnce(new Error('The disk is busy.'));
  const database = new Database('history', { create() {} });
  expect(await database.using(isOpen)).toBeNull();
  expect(await database.using(isOpen)).toBe(true);
});
