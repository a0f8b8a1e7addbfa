import { parseArgs } from 'node:util';
import { describeSkipped, notes, refusals } from '../../shared/riddler/import/english.ts';
import { importPack } from '../../shared/riddler/import/import-pack.ts';
import { IMPORT_LIMITS } from '../../shared/riddler/import/limits.ts';
import { typedSeparator } from '../../shared/riddler/import/typed-separator.ts';
import { word } from '../../shared/riddler/import/wording.ts';
import { Failure } from '../failure.ts';
import { readBounded } from './read-bounded.ts';

/** With none given, it is this computer's. */
function resolveLocale(tag: string | undefined): string {
  try {
    return new Intl.DateTimeFormat(tag).resolvedOptions().locale;
  } catch {
    throw new Failure('--locale takes a language tag, such as en-GB.');
  }
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      swap: { type: 'boolean' },
      separator: { type: 'string' },
      'card-separator': { type: 'string' },
      locale: { type: 'string' },
    },
  });
  const [file, ...others] = positionals;
  if (file === undefined || others.length > 0) throw new Failure('Name one question file, or - for standard input.');

  const result = importPack(await readBounded(file, IMPORT_LIMITS.bytes), {
    fileName: file === '-' ? undefined : file,
    swap: values.swap,
    separator: typedSeparator(values.separator),
    cardSeparator: typedSeparator(values['card-separator']),
    locale: resolveLocale(values.locale),
  });
  for (const row of result.skipped) console.error(describeSkipped(row));
  if (!result.ok) throw new Failure(word(refusals, result.refusal));
  for (const note of result.notes) console.error(word(notes, note));
  console.log(JSON.stringify(result.pack, null, 2));
  return 0;
}
