import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely } from 'kysely';
import { codeOf, Failure, messageOf } from '../failure.ts';
import { migrate } from './migrate.ts';
import { migrations } from './migrations.ts';
import { sqliteDialect } from './sqlite.ts';
import type { Database, Tables } from './tables.ts';

export const DATABASE_FILE = 'parlour.sqlite';

/** Opens the database in a folder, creating both if need be, and brings it up to date. */
export async function openDatabase(dataDir: string): Promise<Database> {
  const file = join(dataDir, DATABASE_FILE);
  prepareFolder(dataDir, file);
  const db = new Kysely<Tables>({ dialect: sqliteDialect(file) });
  try {
    await migrate(db, migrations);
    return db;
  } catch (error) {
    await db.destroy();
    throw explained(error, file);
  }
}

function prepareFolder(dataDir: string, file: string) {
  try {
    // It holds password hashes, so it is its owner's alone.
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    accessSync(dataDir, constants.W_OK);
    // SQLite would open it for reading only, and fail at the first player.
    if (existsSync(file)) accessSync(file, constants.W_OK);
  } catch (error) {
    throw new Failure(`Cannot write to the data folder ${dataDir} (${codeOf(error)}). Set DATA_DIR to another.`);
  }
}

function explained(error: unknown, file: string): Failure {
  if (error instanceof Failure) return error;
  if (/^SQLITE_(NOTADB|CORRUPT)/.test(codeOf(error))) {
    return new Failure(`The database ${file} is damaged. Restore a backup, or move it away to start afresh.`);
  }
  return new Failure(`Cannot open the database ${file}: ${messageOf(error)}`);
}
