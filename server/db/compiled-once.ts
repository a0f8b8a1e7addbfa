import type { Compilable, CompiledQuery, QueryResult } from 'kysely';
import type { Database } from './tables.ts';

/**
 * For a query so frequent that building it would cost more than running it. Its text must not depend on the values,
 * which it must bind once each, in the order in which they are given.
 */
export function compiledOnce<Values extends unknown[], Row>(
  build: (db: Database, ...values: Values) => Compilable<Row>,
): (db: Database, ...values: Values) => Promise<QueryResult<Row>> {
  const byDialect = new WeakMap<object, CompiledQuery<Row>>();
  return (db, ...values) => {
    const { adapter } = db.getExecutor();
    const compiled = byDialect.get(adapter) ?? build(db, ...values).compile();
    byDialect.set(adapter, compiled);
    return db.executeQuery<Row>({ ...compiled, parameters: values });
  };
}
