import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { everyRow, freshStore } from '../testing/test-store.ts';
import { openDatabase, readDatabase } from './database.ts';
import { migrate } from './migrate.ts';
import { migrations } from './migrations.ts';
import { createToys, firstRow, log, open } from './testing/open.ts';

const TAMA = { id: '1', name: 'Tama', name_key: 'tama', password_hash: '', created_at: Date.UTC(2100, 0, 1) + 1 };

test('rows come back as they were written after reopening, times in milliseconds too', async () => {
  const fresh = await freshStore();
  const store = { ...fresh, dataDir: join(fresh.dataDir, 'not/yet/made') };
  const first = await openDatabase(store, log);
  await first.insertInto('accounts').values(TAMA).execute();
  await first.destroy();
  expect(await (await open(store)).selectFrom('accounts').selectAll().execute()).toEqual([TAMA]);
});

test('a broken constraint is an error, with `returning` too, and rolls its transaction back', async () => {
  const db = await open();
  const orphan = { ticket_hash: 't', account_id: 'nobody', expires_at: 0 };
  await expect(db.insertInto('tickets').values(orphan).execute()).rejects.toThrow(/foreign key/i);
  const twice = db.transaction().execute(async (trx) => {
    await trx.insertInto('accounts').values(TAMA).execute();
    await trx.insertInto('accounts').values(TAMA).returning('id').execute();
  });
  await expect(twice).rejects.toThrow(/unique/i);
  expect(await db.selectFrom('accounts').selectAll().execute()).toEqual([]);
});

test('a migration that fails halfway leaves nothing, so that it can run again', async () => {
  const db = await open();
  const failing = (trx) => createToys(trx).then(() => Promise.reject(new Error('cut short')));
  await expect(migrate(db, { ...migrations, '999-toys': { up: failing } })).rejects.toThrow('cut short');
  await migrate(db, { ...migrations, '999-toys': { up: createToys } });
  expect(await firstRow(db, sql`select count(*) as toys from toys`)).toEqual({ toys: 0 });
});

test('a database that a newer program has migrated is refused untouched', async () => {
  const store = await freshStore();
  const newer = await open(store);
  await migrate(newer, { ...migrations, '999-toys': { up: createToys } });
  await newer.insertInto('accounts').values(TAMA).execute();
  const before = await everyRow(newer);
  await expect(readDatabase(store, log)).rejects.toThrow('made by a newer Neko Parlour');
  // On SQLite it would be refused for being in use: database.sqlite.test.ts has that case.
  if (store.databaseUrl) await expect(openDatabase(store, log)).rejects.toThrow('made by a newer Neko Parlour');
  expect(await everyRow(newer)).toEqual(before);
});
