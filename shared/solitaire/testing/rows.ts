import { readFileSync } from 'node:fs';

/** The rows of one of the files in data/. */
export const rowsOf = (file: string) =>
  readFileSync(new URL(`data/${file}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const wins = [...rowsOf('wins'), ...rowsOf('own-wins')];
