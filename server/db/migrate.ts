import { type Migration, Migrator } from 'kysely';
import { Failure } from '../failure.ts';
import type { Database } from './tables.ts';

/** Applies what is missing in one transaction. A database that a later version has migrated is left as it is. */
export async function migrate(db: Database, migrations: Record<string, Migration>): Promise<void> {
  if ((await appliedMigrations(db)).some((name) => !Object.hasOwn(migrations, name))) {
    throw new Failure('The database was made by a newer Neko Parlour. It was not changed; upgrade to use it.');
  }
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}

async function appliedMigrations(db: Database): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return [];
  const ledger = db.withTables<{ kysely_migration: { name: string } }>().selectFrom('kysely_migration');
  return (await ledger.select('name').execute()).map(({ name }) => name);
}
