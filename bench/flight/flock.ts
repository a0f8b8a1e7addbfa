import Phaser from 'phaser';

/** A scene of cards that fly to and fro. */
export interface Flock {
  readonly scene: Phaser.Scene;
  readonly size: number;
  /** Sends every card back the other way. */
  turn(): void;
}

export function cardsOf(scene: Phaser.Scene): Phaser.GameObjects.Image[] {
  return scene.children.list
    .filter((child) => child instanceof Phaser.GameObjects.Image)
    .filter(({ frame }) => /^.[CDHS]$/.test(frame.name));
}

/** Makes a check to call after each frame. It throws unless every card was drawn, on the screen, somewhere new. */
export function flightCheck({ scene, size }: Flock): () => void {
  const last = new Map<object, string>();
  return () => {
    const flying = cardsOf(scene).filter((card) => {
      const place = `${card.x},${card.y}`;
      const moved = last.get(card) !== place;
      last.set(card, place);
      const onScreen = card.x > 0 && card.x < innerWidth && card.y > 0 && card.y < innerHeight;
      return moved && onScreen && card.willRender(scene.cameras.main);
    });
    if (flying.length !== size) throw new Error(`${flying.length} of ${size} cards are in flight.`);
  };
}
