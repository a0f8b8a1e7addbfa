import type { Screen } from '../stage/screen.ts';
import { showBreakdown, showMended } from './mishap.ts';
import { watchUncaught } from './uncaught.ts';

export interface RecoverySite {
  /** Ends the scene, remembering where the player was. No other starts until `resume`. */
  suspend(): void;
  resume(): void;
}

/** So many mishaps in a row are mended. The next one is left to the player. */
const TRIES = 3;
/** A row of mishaps ends when the player does something this long after the last. */
const CALM_MS = 30_000;
/** It also ends after this long with none, since nobody touches a big screen. */
const FORGOTTEN_MS = 5 * 60_000;

/**
 * Answers an uncaught error or a blank canvas by building the scene again. Phaser is started afresh too, since a step
 * that was cut short leaves its loop stopped and its renderer halfway through a frame.
 */
export function recoverFromMishaps(screen: Screen, site: RecoverySite): void {
  let inARow = 0;
  let lastAt = 0;
  let state: 'running' | 'mending' | 'given up' = 'running';

  async function mend(): Promise<void> {
    site.suspend();
    if (inARow > TRIES) return giveUp();
    // If a new canvas did not help, WebGL itself may be at fault.
    await screen.renew(inARow === 1 ? 'best' : 'canvas');
    state = 'running';
    showMended();
    site.resume();
  }

  function giveUp(): void {
    state = 'given up';
    showBreakdown();
  }

  function mishap(): void {
    // A broken scene may throw again as it ends.
    if (state !== 'running') return;
    state = 'mending';
    inARow = performance.now() - lastAt > FORGOTTEN_MS ? 1 : inARow + 1;
    lastAt = performance.now();
    // An error in a listener is reported while the code that raised its event is still at work.
    queueMicrotask(() =>
      mend().catch((error) => {
        if (state === 'mending') giveUp();
        reportError(error);
      }),
    );
  }

  const played = (): void => {
    if (performance.now() - lastAt > CALM_MS) inARow = 0;
  };
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, played, { capture: true, passive: true });
  watchUncaught(mishap);
  screen.whenBlank(mishap);
}
