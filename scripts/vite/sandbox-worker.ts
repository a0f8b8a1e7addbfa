import { join } from 'node:path';
import { build, type Plugin } from 'vite';

const ID = 'virtual:sandbox-worker';

/** Offers the sandbox's worker as the text of one classic script, since the frame that starts it can fetch nothing. */
export function sandboxWorker(root: string): Plugin {
  return {
    name: 'sandbox-worker',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    async load(id) {
      if (id !== `\0${ID}`) return null;
      const built = await build({
        configFile: false,
        logLevel: 'warn',
        publicDir: false,
        root,
        build: {
          write: false,
          lib: { entry: join(root, 'client/sandbox/inside/main.ts'), formats: ['iife'], name: 'sandbox' },
        },
      });
      const [chunk] = [built].flat().flatMap((result) => ('output' in result ? result.output : []));
      if (chunk?.type !== 'chunk') throw new Error('The sandbox’s worker was not built.');
      for (const file of chunk.moduleIds) if (!/\0|node_modules/.test(file)) this.addWatchFile(file);
      return `export default ${JSON.stringify(chunk.code)};`;
    },
  };
}
