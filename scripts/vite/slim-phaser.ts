import { join } from 'node:path';
import type { Plugin } from 'vite';

const FLAGS: Record<string, boolean> = {
  CANVAS_RENDERER: true,
  WEBGL_RENDERER: true,
  FEATURE_SOUND: false,
  WEBGL_DEBUG: false,
};

/** Phaser's core requires these files, though drawing plain images never runs them. */
const UNUSED = [
  /^(animations|filters|input\/InputManager)/,
  /^gameobjects\/(tilesprite|components\/PathFollower)/,
  /^math\/index/,
  /^renderer\/snapshot/,
  /^renderer\/webgl\/renderNodes\/(filters|DrawLine|DynamicTexture|FillPath|StrokePath)/,
  /^renderer\/webgl\/renderNodes\/.*(PointLight|Shape|Strip|Tile|Mesh|Stamp|Vertex|HandlerTri\.)/,
  /^textures\/(DynamicTexture|parsers\/(?!index|Image))/,
];

/** Takes an unused file's place, with just what the core touches of such files as it starts and ends. */
const HOLLOW = `module.exports = class Hollow {
  static RandomDataGenerator = Hollow;
  setOrigin() { return this; }
  destroy() {}
};`;

const SOURCE_FOLDER = '/phaser/src/';

function isUnused(id: string): boolean {
  const file = id.replaceAll('\\', '/').split(SOURCE_FOLDER).at(-1) ?? '';
  return UNUSED.some((pattern) => pattern.test(file));
}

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
      handler: (code, id) => (isUnused(id) ? HOLLOW : code.replace(flag, (_, name: string) => String(FLAGS[name]))),
    },
  };
}
