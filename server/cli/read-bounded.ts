import { createReadStream } from 'node:fs';
import { codeOf, Failure, messageOf } from '../failure.ts';

/** Stops just past the limit, which is enough to have the file refused. `-` is standard input. */
export async function readBounded(file: string, limit: number): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === '-' ? process.stdin : createReadStream(file)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > limit) break;
    }
  } catch (error) {
    throw new Failure(
      `Cannot read ${file}: ${codeOf(error) === 'ENOENT' ? 'there is no such file' : messageOf(error)}.`,
    );
  }
  return Buffer.concat(chunks);
}
