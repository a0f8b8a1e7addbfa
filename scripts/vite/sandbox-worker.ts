import type { Plugin } from 'vite';
import { classicScript } from './classic-script.ts';

const ID = 'virtual:sandbox-worker';

/** Offers the sandbox's worker as the text of one classic script, since the frame that starts it can fetch nothing. */
export function sandboxWorker(root: string): Plugin {
  return {
    name: 'sandbox-worker',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    async load(id) {
      if (id !== `\0${ID}`) return null;
      const chunk = await classicScript(root, 'client/sandbox/inside/main.ts');
      for (const file of chunk.moduleIds) if (!/\0|node_modules/.test(file)) this.addWatchFile(file);
      return `export default ${JSON.stringify(chunk.code)};`;
    },
  };
}
