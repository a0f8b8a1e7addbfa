import Phaser from 'phaser';
import { type ComponentChild, createContext, h, render } from 'preact';
import { useContext } from 'preact/hooks';
import type { Screen } from './screen.ts';
import { Spots } from './spots.ts';
import { Textures } from './textures.ts';

/** Moves something to where it belongs at `now`, and returns whether it needs another frame. */
export type Ticker = (now: number) => boolean;

const StageContext = createContext<Stage | null>(null);

export function useStage(): Stage {
  const stage = useContext(StageContext);
  if (!stage) throw new Error('This component belongs in a scene’s overlay.');
  return stage;
}

/** One scene's share of the screen: its camera, textures, tickers and overlay. All end with `signal`. */
export class Stage {
  readonly textures: Textures;
  readonly spots: Spots;
  readonly #root = document.createElement('div');
  readonly #tickers = new Set<Ticker>();

  constructor(
    readonly scene: Phaser.Scene,
    private readonly screen: Screen,
    readonly signal: AbortSignal,
  ) {
    this.textures = new Textures(screen.game.textures, signal);
    this.spots = new Spots(this.#root, screen.wake, signal);
  }

  open(): void {
    const { scene, screen, signal } = this;
    const fit = (): void => {
      scene.cameras.main.setOrigin(0, 0).setZoom(devicePixelRatio);
      this.spots.measure();
    };
    fit();
    scene.scale.on(Phaser.Scale.Events.RESIZE, fit);
    scene.events.on(Phaser.Scenes.Events.UPDATE, () => this.#tick());

    // The last scene's picture stays until this one's art is ready, so that the bare ground does not flash between.
    const release = this.hold();
    this.after(0, () => void this.textures.settled().then(release));

    signal.addEventListener('abort', () => {
      // The scene's textures are gone, and it may end in the middle of a step that has yet to draw.
      scene.sys.setVisible(false).setActive(false);
      scene.scale.off(Phaser.Scale.Events.RESIZE, fit);
      try {
        render(null, this.#root);
      } finally {
        this.#root.remove();
      }
    });
    this.#root.className = 'scene';
    screen.overlay.append(this.#root);
  }

  show(overlay: ComponentChild, ground: string): void {
    this.scene.cameras.main.setBackgroundColor(ground);
    render(h(StageContext.Provider, { value: this }, overlay), this.#root);
  }

  wake(): void {
    this.screen.wake();
  }

  /** Leaves the last picture on the canvas until the returned function is called, or the scene ends. */
  hold(): () => void {
    const release = this.screen.hold();
    this.signal.addEventListener('abort', release);
    return release;
  }

  /** Calls `ticker` on every frame that is drawn, until the returned function is called. */
  animate(ticker: Ticker): () => void {
    this.#tickers.add(ticker);
    this.wake();
    return () => void this.#tickers.delete(ticker);
  }

  /** A timer that runs while the loop sleeps, which Phaser's do not. Returns the way to cancel it. */
  after(ms: number, action: () => void): () => void {
    const cancel = (): void => {
      clearTimeout(timer);
      this.signal.removeEventListener('abort', cancel);
    };
    const timer = setTimeout(() => {
      cancel();
      if (!this.signal.aborted) action();
    }, ms);
    this.signal.addEventListener('abort', cancel);
    return cancel;
  }

  #tick(): void {
    const now = performance.now();
    for (const ticker of this.#tickers) if (ticker(now)) this.wake();
  }
}
