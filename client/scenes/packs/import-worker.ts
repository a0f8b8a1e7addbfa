// The importers run only here, so that they load when they are wanted and a large file never freezes the page.
import '../../app/no-eval.ts';
import { importPack } from '../../../shared/riddler/import/import-pack.ts';
import { IMPORT_LIMITS } from '../../../shared/riddler/import/limits.ts';
import type { Errand } from './read-source.ts';

/** One byte past the limit is enough to have a file refused. */
const bytesOf = async (file: File) => new Uint8Array(await file.slice(0, IMPORT_LIMITS.bytes + 1).arrayBuffer());

addEventListener('message', async ({ data: { source, options } }: MessageEvent<Errand>) => {
  try {
    postMessage(importPack(typeof source === 'string' ? source : await bytesOf(source), options));
  } catch (error) {
    console.warn(error);
    postMessage(null);
  }
});
