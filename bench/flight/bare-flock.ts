import Phaser from 'phaser';
import { FRAMES_PER_FLIGHT } from './cases.ts';
import { cardsOf, type Flock } from './flock.ts';

/** The least that Phaser can do: copies of a table's sprites, moved a fixed step by `update`, with no tweens. */
export function bareFlock(game: Phaser.Game, like: Flock): Flock {
  const scene = new Phaser.Scene('bare');
  game.scene.add('bare', scene, true);
  const flyers = cardsOf(like.scene).map(({ x, y, texture, frame, scaleX, scaleY }) => ({
    image: scene.add.image(x, y, texture, frame.name).setScale(scaleX, scaleY),
    dx: ((x < innerWidth / 2 ? 1 : -1) * innerWidth) / 2 / FRAMES_PER_FLIGHT,
    dy: innerHeight / 8 / FRAMES_PER_FLIGHT,
  }));
  let way = 0;
  scene.events.on(Phaser.Scenes.Events.UPDATE, () => {
    for (const { image, dx, dy } of flyers) image.setPosition(image.x + way * dx, image.y + way * dy);
  });
  return {
    scene,
    size: flyers.length,
    turn() {
      way = way > 0 ? -1 : 1;
    },
  };
}
