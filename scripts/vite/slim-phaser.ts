import { join } from 'node:path';
import type { Plugin } from 'vite';

const FLAGS: Record<string, boolean> = {
  CANVAS_RENDERER: true,
  WEBGL_RENDERER: true,
  FEATURE_SOUND: false,
  WEBGL_DEBUG: false,
};

/** Builds Phaser from its source with only the parts in phaser-slim.cjs. Its own bundle cannot be tree-shaken. */
export function slimPhaser(root: string): Plugin {
  const flag = new RegExp(`typeof (${Object.keys(FLAGS).join('|')})\\b`, 'g');
  return {
    name: 'slim-phaser',
    apply: 'build',
    enforce: 'pre',
    config: () => ({
      resolve: {
        alias: [
          { find: 'phaser-src/', replacement: join(root, 'node_modules/phaser/src/') },
          { find: /^phaser$/, replacement: join(root, 'scripts/vite/phaser-slim.cjs') },
        ],
      },
    }),
    transform: {
      filter: { id: /[\\/]phaser[\\/]src[\\/]/ },
      handler: (code) =>
        code.replace(flag, (_, name: string) => String(FLAGS[name])).replace('global.Phaser', 'globalThis.Phaser'),
    },
  };
}
