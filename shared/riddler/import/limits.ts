import { PACK_LIMITS } from '../pack.ts';

export const MEGABYTE = 1024 * 1024;

export const IMPORT_LIMITS = {
  bytes: 5 * MEGABYTE,
  questions: PACK_LIMITS.riddles,
  /** Rows of any kind, the skipped ones included. */
  rows: 50_000,
  columns: 256,
  /** What a workbook's parts, or a YAML file's aliases, may unpack to. */
  unpackedBytes: 40 * MEGABYTE,
  depth: 20,
};
