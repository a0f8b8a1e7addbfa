// The JSON in each `record` column: a value, with the format that it was written in.
import { RESULTS_FORMAT } from '../../shared/riddler/results/report.ts';

export const toRecord = (value: object): string => JSON.stringify({ format: RESULTS_FORMAT, value });

export function fromRecord<Value>(record: string): Value {
  const { format, value }: { format: number; value: Value } = JSON.parse(record);
  if (format !== RESULTS_FORMAT) throw new Error(`A result is stored in an unknown format, ${format}.`);
  return value;
}
