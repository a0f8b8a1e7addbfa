// How a feature says what it keeps of an account.
import { sql } from 'kysely';
import type { Database, Tables } from '../db/tables.ts';

type AccountTable = { [Name in keyof Tables]: 'account_id' extends keyof Tables[Name] ? Name : never }[keyof Tables];
type Column<Table extends AccountTable> = keyof Tables[Table] & string;

export type Key = (string | number)[];

interface ListOf<Table extends AccountTable> {
  /** What the player's file calls it. */
  name: string;
  table: Table;
  /** The columns that tell an account's rows apart, in order, each with a value that comes before any row's. */
  before: Partial<Record<Column<Table>, Key[number]>>;
  /** How many rows are read at once. The largest must make no more than one pack does. */
  page: number;
  plain?: Column<Table>[];
  /** Columns that hold 0 or 1, which the file shows as false or true. */
  flags?: Column<Table>[];
  /** Columns that hold JSON, which goes into the file unparsed. */
  json?: Column<Table>[];
}

/** One table's rows, as a list in the player's file. A column that is not named stays out. */
export type List = { [Table in AccountTable]: ListOf<Table> }[AccountTable];

export interface Belongings {
  lists: List[];
  /** Tables that are not in the file, and why. */
  leftOut?: Partial<Record<AccountTable, string>>;
  /** Called as the account is deleted, for rows that no foreign key takes with it. */
  disown?(trx: Database, accountId: string): Promise<unknown>;
}

export function isKeyOf({ before }: List, key: Key): boolean {
  const first = Object.values(before);
  return key.length === first.length && key.every((value, index) => typeof value === typeof first[index]);
}

const camelCase = (column: string) => column.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** The entries that follow `after`, each as JSON, and the key to go on from if there may be more. */
export async function readList(db: Database, accountId: string, list: List, after: Key = Object.values(list.before)) {
  const { table, page, plain = [], flags = [], json = [] } = list;
  const keyColumns = Object.keys(list.before);
  const named = (columns: string[]) => sql.join([...new Set(columns)].map(sql.ref));
  // PostgreSQL would fail at a number too large for its column.
  const bound = after.map((value) => (typeof value === 'number' ? sql`cast(${value} as bigint)` : value));
  const { rows } = await sql<Record<string, Key[number]>>`
    select ${named([...keyColumns, ...plain, ...flags, ...json])} from ${sql.table(table)}
    where account_id = ${accountId} and (${named(keyColumns)}) > (${sql.join(bound)})
    order by ${named(keyColumns)} limit ${page}`.execute(db);

  const entries = rows.map((row) => {
    const fields = [
      ...plain.map((column) => `"${camelCase(column)}":${JSON.stringify(row[column])}`),
      ...flags.map((column) => `"${camelCase(column)}":${row[column] === 1}`),
      ...json.map((column) => `"${camelCase(column)}":${row[column]}`),
    ];
    return `{${fields.join(',')}}`;
  });
  const last = rows[page - 1];
  return { entries, next: last && keyColumns.flatMap((column) => last[column] ?? []) };
}
