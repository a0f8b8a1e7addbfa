import { onTestFinished } from 'vitest';
import { createLog } from '../../log.ts';
import { freshStore } from '../../testing/test-store.ts';
import { openDatabase } from '../database.ts';

export const log = createLog('silent');

/** A database, by default a fresh one, that is closed when the current test ends. */
export async function open(store?) {
  const db = await openDatabase(store ?? (await freshStore()), log);
  onTestFinished(() => db.destroy());
  return db;
}

export const firstRow = async (db, query) => (await query.execute(db)).rows[0];

/** The work of a migration that no release has. */
export const createToys = (db) => db.schema.createTable('toys').addColumn('id', 'text').execute();
