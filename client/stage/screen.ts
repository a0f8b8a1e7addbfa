import Phaser from 'phaser';
import { watchContext } from './context-loss.ts';
import { type Loop, sleepWhenIdle } from './loop.ts';

/** The one canvas, and the HTML layer over it. World units are CSS pixels. */
export interface Screen extends Loop {
  readonly game: Phaser.Game;
  readonly overlay: HTMLElement;
  /** Resolves once a frame has been drawn, by this game or one that takes its place. */
  nextFrame(): Promise<void>;
  /** Puts a new game and canvas in place of the old, whose scene must have ended. `best` is WebGL, where there is any. */
  renew(renderer: 'best' | 'canvas'): Promise<void>;
  /** Called when the canvas has lost its context, and the browser has not given it back. */
  whenBlank(listener: () => void): void;
}

export async function openScreen(host: HTMLElement, overlay: HTMLElement): Promise<Screen> {
  let blank: (() => void) | undefined;
  const awaitingFrame: (() => void)[] = [];
  const start = async (type: number) => {
    const game = await boot(host, type);
    const life = new AbortController();
    const loop = sleepWhenIdle(game, life.signal);
    drawAtDeviceResolution(game, host, life.signal);
    watchContext(game.canvas, { restored: loop.wake, gone: () => blank?.() }, life.signal);
    game.events.on(Phaser.Core.Events.POST_RENDER, () => {
      while (awaitingFrame.length > 0) awaitingFrame.pop()?.();
    });
    return { game, loop, life };
  };
  let current = await start(Phaser.AUTO);
  return {
    get game() {
      return current.game;
    },
    overlay,
    wake: () => current.loop.wake(),
    hold: () => current.loop.hold(),
    nextFrame() {
      current.loop.wake();
      return new Promise((drawn) => awaitingFrame.push(drawn));
    },
    async renew(renderer) {
      current.life.abort();
      destroy(current.game);
      current = await start(renderer === 'canvas' ? Phaser.CANVAS : Phaser.AUTO);
    },
    whenBlank(listener) {
      blank = listener;
    },
  };
}

function boot(host: HTMLElement, type: number): Promise<Phaser.Game> {
  return new Promise((resolve) => {
    const booting: Phaser.Game = new Phaser.Game({
      type,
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
}

/** The game may be in any state, so a failure to tidy it up is reported and passed over. */
function destroy(game: Phaser.Game): void {
  game.loop.sleep();
  game.canvas.remove();
  try {
    game.destroy(true);
    // Phaser leaves the work to the next step.
    game.step(0, 0);
  } catch (error) {
    console.error(error);
  }
}

function drawAtDeviceResolution(game: Phaser.Game, host: HTMLElement, signal: AbortSignal): void {
  const pixels = (length: number): number => Math.max(1, Math.round(length * devicePixelRatio));
  const fit = (): void => void game.scale.resize(pixels(host.clientWidth), pixels(host.clientHeight));
  const watchDensity = (): void => {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchDensity, {
      once: true,
      signal,
    });
  };
  const resizes = new ResizeObserver(fit);
  resizes.observe(host);
  signal.addEventListener('abort', () => resizes.disconnect());
  watchDensity();
}
