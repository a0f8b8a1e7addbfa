export interface ContextSite {
  /** The canvas can be drawn on again, and is empty. */
  restored(): void;
  gone(): void;
}

/** A browser that means to restore a context does so in about a second. */
const PATIENCE_MS = 2000;

/** Browsers take a canvas's context away when the GPU resets or memory is short. Phaser refills one that comes back. */
export function watchContext(canvas: HTMLCanvasElement, site: ContextSite, signal: AbortSignal): void {
  let lost = false;
  let timer: number | undefined;
  // A tab that is out of sight may get its context back only when it is shown.
  const wait = (): void => {
    clearTimeout(timer);
    if (lost && !document.hidden) timer = window.setTimeout(site.gone, PATIENCE_MS);
  };
  const note = (type: string, isLost: boolean): void => {
    const heard = (): void => {
      lost = isLost;
      wait();
      if (!lost) site.restored();
    };
    canvas.addEventListener(type, heard, { signal });
  };
  for (const kind of ['webgl', '']) {
    note(`${kind}contextlost`, true);
    note(`${kind}contextrestored`, false);
  }
  document.addEventListener('visibilitychange', wait, { signal });
  signal.addEventListener('abort', () => clearTimeout(timer));
}
