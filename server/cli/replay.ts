import { parseArgs } from 'node:util';
import { replayRecord } from '../../shared/solitaire/catalogue.ts';
import { positionOf } from '../../shared/solitaire/engine/position.ts';
import { answerLines } from './json-lines.ts';

export function run(args: string[]): Promise<number> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  return answerLines(positionals, (line) => positionOf(replayRecord(line)));
}
