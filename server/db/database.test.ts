import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../testing/test-parlour.ts';
import { DATABASE_FILE, openDatabase } from './database.ts';
import { migrate } from './migrate.ts';
import { migrations } from './migrations.ts';

const TAMA = { id: '1', name: 'Tama', name_key: 'tama', password_hash: '', created_at: Date.UTC(2100, 0, 1) + 1 };

async function open(folder = tempFolder()) {
  const db = await openDatabase(folder);
  onTestFinished(() => db.destroy());
  return db;
}

const firstRow = async (db, query) => (await query.execute(db)).rows[0];
const createToys = (db) => db.schema.createTable('toys').addColumn('id', 'text').execute();

test('commits are written ahead and synced in full', async () => {
  const db = await open();
  expect(await firstRow(db, sql`pragma journal_mode`)).toEqual({ journal_mode: 'wal' });
  expect(await firstRow(db, sql`pragma synchronous`)).toEqual({ synchronous: 2 });
});

test('rows come back as they were written after reopening, times in milliseconds too', async () => {
  const folder = join(tempFolder(), 'not/yet/made');
  const first = await openDatabase(folder);
  await first.insertInto('accounts').values(TAMA).execute();
  await first.destroy();
  expect(await (await open(folder)).selectFrom('accounts').selectAll().execute()).toEqual([TAMA]);
});

test('a broken constraint is an error, with `returning` too, and rolls its transaction back', async () => {
  const db = await open();
  const orphan = { ticket_hash: 't', account_id: 'nobody', expires_at: 0 };
  await expect(db.insertInto('tickets').values(orphan).execute()).rejects.toThrow('FOREIGN KEY');
  const twice = db.transaction().execute(async (trx) => {
    await trx.insertInto('accounts').values(TAMA).execute();
    await trx.insertInto('accounts').values(TAMA).returning('id').execute();
  });
  await expect(twice).rejects.toThrow('UNIQUE');
  expect(await db.selectFrom('accounts').selectAll().execute()).toEqual([]);
});

test('no value given to a query can abort the process', async () => {
  const db = await open();
  expect(await firstRow(db, sql`select ${true} as yes, ${false} as no`)).toEqual({ yes: 1, no: 0 });
  expect(await firstRow(db, sql`select ${'half \ud83d'} as text`)).toEqual({ text: 'half \ufffd' });
  for (const value of [undefined, {}, new Date(0)]) {
    await expect(firstRow(db, sql`select ${sql.val(value)}`)).rejects.toThrow(TypeError);
  }
});

test('a migration that fails halfway leaves nothing, so that it can run again', async () => {
  const db = await open();
  const failing = (trx) => createToys(trx).then(() => Promise.reject(new Error('cut short')));
  await expect(migrate(db, { ...migrations, '999-toys': { up: failing } })).rejects.toThrow('cut short');
  await migrate(db, { ...migrations, '999-toys': { up: createToys } });
  expect(await firstRow(db, sql`select count(*) as toys from toys`)).toEqual({ toys: 0 });
});

test('after closing, the one file holds everything; and a newer database is refused untouched', async () => {
  const folder = tempFolder();
  const newer = await openDatabase(folder);
  await migrate(newer, { ...migrations, '999-toys': { up: createToys } });
  await newer.destroy();
  const before = readFileSync(join(folder, DATABASE_FILE));
  expect(before.includes('999-toys')).toBe(true);

  await expect(openDatabase(folder)).rejects.toThrow('made by a newer Neko Parlour');
  expect(readFileSync(join(folder, DATABASE_FILE)).equals(before)).toBe(true);
});
