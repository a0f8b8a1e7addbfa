import type { Kysely } from 'kysely';

export interface PackTables {
  /** A pack as it once was, named by the hash of `content`. A row never changes. */
  pack_revisions: { id: string; content: string };
}

export async function createPackTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('pack_revisions')
    .addColumn('id', 'text', (column) => column.primaryKey().notNull())
    .addColumn('content', 'text', (column) => column.notNull())
    .execute();
}
