import { expect, onTestFinished, test, vi } from 'vitest';
import { ArtSprite } from './art-sprite.ts';

/** A sprite whose texture is ready, but has not yet been handed to its image. */
function aboutToShow() {
  vi.stubGlobal('devicePixelRatio', 1);
  onTestFinished(() => void vi.unstubAllGlobals());
  const calls: string[] = [];
  const image = new Proxy({}, { get: (_, method: string) => () => calls.push(method) && image });
  const key = Promise.resolve('art');
  const stage = {
    scene: { add: { image: () => image } },
    textures: { lease: () => ({ key, release() {} }) },
    wake() {},
  };
  const sprite = new ArtSprite(stage, { width: 1, height: 1, body: '' });
  sprite.place({ x: 0, y: 0, width: 20, height: 20 }, 0);
  return { sprite, calls, key };
}

test('a texture that arrives is shown, unless its sprite was destroyed on the way', async () => {
  const [kept, destroyed] = [aboutToShow(), aboutToShow()];
  destroyed.sprite.destroy();
  await destroyed.key;
  expect(kept.calls).toContain('setTexture');
  expect(destroyed.calls.at(-1)).toBe('destroy');
});
