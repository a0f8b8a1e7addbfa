import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Parlour } from './server.ts';

const ROOT = join(import.meta.dirname, '../..');

/** Makes a copy of the build that has another id, and other names for its scripts. */
export function nextBuild(parlour: Parlour) {
  const next = join(parlour.dataDir, 'next');
  mkdirSync(next);
  for (const name of ['package.json', 'node_modules']) symlinkSync(join(ROOT, name), join(next, name));
  const uncompressed = { recursive: true, filter: (file: string) => !/\.(br|gz)$/.test(file) };
  for (const part of ['dist/client', 'dist/server']) cpSync(join(ROOT, part), join(next, part), uncompressed);

  const assets = join(next, 'dist/client/assets');
  const scripts = readdirSync(assets).filter((name) => name.endsWith('.js'));
  for (const name of scripts) renameSync(join(assets, name), join(assets, `0${name}`));
  const names = new RegExp([readFileSync(join(next, 'dist/client/build.txt')), ...scripts].join('|'), 'g');
  for (const name of readdirSync(join(next, 'dist'), { recursive: true, encoding: 'utf8' })) {
    const file = join(next, 'dist', name);
    if (/\.(js|html|txt)$/.test(name)) writeFileSync(file, readFileSync(file, 'utf8').replace(names, '0$&'));
  }
  return { client: join(next, 'dist/client'), main: join(next, 'dist/server/main.js') };
}

export async function upgrade(parlour: Parlour) {
  const { main } = nextBuild(parlour);
  await parlour.kill();
  await parlour.start({}, main);
}
