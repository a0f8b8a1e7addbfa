import Phaser from 'phaser';

/** The one canvas, and the HTML layer over it. World units are CSS pixels. */
export interface Screen {
  readonly game: Phaser.Game;
  readonly overlay: HTMLElement;
  /** Keeps frames coming for a moment longer. The loop sleeps when nobody has called this lately. */
  wake(): void;
  /** Leaves the last picture on the canvas until the returned function is called. */
  hold(): () => void;
}

const AWAKE_MS = 120;

export async function openScreen(host: HTMLElement, overlay: HTMLElement): Promise<Screen> {
  const game = await new Promise<Phaser.Game>((resolve) => {
    const booting: Phaser.Game = new Phaser.Game({
      type: Phaser.AUTO,
      parent: host,
      banner: false,
      scale: { mode: Phaser.Scale.NONE, expandParent: false },
      // Everything drawn is a texture with smooth edges of its own, so multisampling would only cost time.
      render: { antialiasGL: false },
      // Input is read from DOM events, which carry pointer capture and cancellation and leave typing alone.
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      callbacks: { postBoot: () => queueMicrotask(() => resolve(booting)) },
    });
  });
  const loop = sleepWhenIdle(game);
  drawAtDeviceResolution(game, host);
  return { game, overlay, ...loop };
}

function sleepWhenIdle(game: Phaser.Game): Pick<Screen, 'wake' | 'hold'> {
  const holds = new Set<object>();
  let until = 0;
  let drawn = false;
  const wake = (): void => {
    until = performance.now() + AWAKE_MS;
    drawn = false;
    // Waking runs a step at once, which must not happen in the middle of the caller's work.
    if (!game.loop.running) queueMicrotask(() => holds.size > 0 || game.loop.wake());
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
  game.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, wake);
  // An exception in a step stops the frames but leaves the loop marked as running. Asleep, it can be woken again.
  addEventListener('error', () => game.loop.sleep());
  return { wake, hold };
}

function drawAtDeviceResolution(game: Phaser.Game, host: HTMLElement): void {
  const pixels = (length: number): number => Math.max(1, Math.round(length * devicePixelRatio));
  const fit = (): void => void game.scale.resize(pixels(host.clientWidth), pixels(host.clientHeight));
  const watchDensity = (): void => {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchDensity, { once: true });
  };
  new ResizeObserver(fit).observe(host);
  watchDensity();
}
