import type { Plugin } from 'vite';
import { BUILD_FILE } from '../../shared/protocol/build.ts';

/** Writes the id into the page and the server, and into a file for open tabs to compare theirs with. */
export const buildId = (id = ''): Plugin => ({
  name: 'build-id',
  config: () => ({ define: { BUILD_ID: JSON.stringify(id) } }),
  transformIndexHtml: () => [{ tag: 'meta', attrs: { name: 'build', content: id }, injectTo: 'head' }],
  generateBundle() {
    if (this.environment.name === 'client') this.emitFile({ type: 'asset', fileName: BUILD_FILE, source: id });
  },
});
