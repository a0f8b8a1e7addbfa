import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The bundler decides how deep this file lies, so the package's root is searched for. */
function packageAbove(folder: string): string {
  if (existsSync(join(folder, 'package.json'))) return folder;
  if (dirname(folder) === folder) throw new Error('The server is not inside its package.');
  return packageAbove(dirname(folder));
}

export const packageRoot = packageAbove(dirname(fileURLToPath(import.meta.url)));

export const builtClient = join(packageRoot, 'dist/client');

/** An installed package holds only what was built. */
export const isCheckout = existsSync(join(packageRoot, 'server/main.ts'));

export const readVersion = (): string => JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')).version;
