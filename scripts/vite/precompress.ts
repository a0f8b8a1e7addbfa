import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

const TEXT = /\.(js|css|html)$|^licences\.txt$/;

const ENCODERS = {
  // Brotli's two highest qualities save a further 7%, and take twenty times as long.
  br: (file: Buffer) => promisify(brotliCompress)(file, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
  gz: (file: Buffer) => promisify(gzip)(file, { level: 9 }),
};

/** Writes a brotli and a gzip copy beside each of the client's text files, for the server to choose from. */
export const precompress = (): Plugin => ({
  name: 'precompress',
  applyToEnvironment: ({ name }) => name === 'client',
  async writeBundle({ dir = '' }, bundle) {
    const files = Object.keys(bundle).filter((name) => TEXT.test(name));
    const copies = files.flatMap((name) =>
      Object.entries(ENCODERS).map(async ([extension, encode]) =>
        writeFile(join(dir, `${name}.${extension}`), await encode(await readFile(join(dir, name)))),
      ),
    );
    await Promise.all(copies);
  },
});
