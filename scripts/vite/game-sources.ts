import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { flatten } from './flatten.ts';

const INDEX = 'virtual:game-sources';

/** Offers each bundled game as a stand-alone script, in a chunk of its own. A game's file is named for its id. */
export function gameSources(root: string): Plugin {
  const folder = join(root, 'shared/solitaire/games');
  const index = (): string => {
    const ids = readdirSync(folder).flatMap((name) => /^[\w-]+(?=\.ts$)/.exec(name) ?? []);
    const loaders = ids.map((id) => `'${id}': async () => (await import('${INDEX}/${id}-source')).default`);
    return `export default { ${loaders.join(', ')} };`;
  };
  return {
    name: 'game-sources',
    resolveId: { filter: { id: new RegExp(`^${INDEX}`) }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: new RegExp(`^\0${INDEX}`) },
      handler(id) {
        const [, game] = /\/([\w-]+)-source$/.exec(id) ?? [];
        if (!game) return index();
        const read = (path: string): string => {
          this.addWatchFile(join(folder, path));
          return readFileSync(join(folder, path), 'utf8').replaceAll('\r\n', '\n');
        };
        return `export default ${JSON.stringify(flatten(`${game}.ts`, read(`${game}.ts`), read))};`;
      },
    },
  };
}
