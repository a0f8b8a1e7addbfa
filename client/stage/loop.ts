import Phaser from 'phaser';

export interface Loop {
  /** Keeps frames coming for a moment longer. The loop sleeps when nobody has called this lately. */
  wake(): void;
  /** Leaves the last picture on the canvas until the returned function is called. */
  hold(): () => void;
}

const AWAKE_MS = 120;

/** Draws frames only while they are asked for, and none after `life` has ended. */
export function sleepWhenIdle(game: Phaser.Game, life: AbortSignal): Loop {
  const holds = new Set<object>();
  let until = 0;
  let drawn = false;
  const wake = (): void => {
    until = performance.now() + AWAKE_MS;
    drawn = false;
    // Waking runs a step at once, which must not happen in the middle of the caller's work.
    if (!game.loop.running) queueMicrotask(() => holds.size > 0 || life.aborted || game.loop.wake());
  };
  const hold = (): (() => void) => {
    const release = (): void => {
      if (holds.delete(release)) wake();
    };
    holds.add(release);
    game.loop.sleep();
    return release;
  };
  game.events.on(Phaser.Core.Events.POST_RENDER, () => {
    // On a slow machine one frame can outlast the wait, so a whole frame must also have passed since the last call.
    if (drawn && performance.now() > until) game.loop.sleep();
    drawn = true;
  });
  game.scale.on(Phaser.Scale.Events.RESIZE, wake);
  return { wake, hold };
}
