import type { Kysely } from 'kysely';

export interface PackTables {
  /** A pack as it once was, named by the hash of `content`. A row never changes. */
  pack_revisions: { id: string; content: string };
  /** An account's own pack. `content` is its JSON, `revision` the hash of that, and `listing` what a list shows of it. */
  packs: {
    account_id: string;
    id: string;
    revision: string;
    bytes: number;
    saved_at: number;
    listing: string;
    content: string;
  };
}

export async function createPackTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('pack_revisions')
    .addColumn('id', 'text', (column) => column.primaryKey().notNull())
    .addColumn('content', 'text', (column) => column.notNull())
    .execute();
  await schema
    .createTable('packs')
    .addColumn('account_id', 'text', (column) => column.notNull().references('accounts.id').onDelete('cascade'))
    .addColumn('id', 'text', (column) => column.notNull())
    .addColumn('revision', 'text', (column) => column.notNull())
    .addColumn('bytes', 'integer', (column) => column.notNull())
    .addColumn('saved_at', 'bigint', (column) => column.notNull())
    .addColumn('listing', 'text', (column) => column.notNull())
    // Last, so that SQLite reads the other columns without passing over it.
    .addColumn('content', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('packs_key', ['account_id', 'id'])
    .execute();
}
