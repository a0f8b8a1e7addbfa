import type { Offset } from './input-machine.ts';

export interface PointerSite {
  pressed(pointer: number, at: Offset): void;
  moved(pointer: number, at: Offset): void;
  /** `repeat` is true for the second click of a quick double click. */
  released(pointer: number, at: Offset, repeat: boolean): void;
  interrupted(by: 'cancel' | 'blur'): void;
}

const DOUBLE_CLICK_MS = 350;

/** Reports the pointers on the canvas. Capture keeps a drag alive over the toolbar and outside the window. */
export function watchPointers(canvas: HTMLCanvasElement, site: PointerSite, signal: AbortSignal): void {
  const at = (event: PointerEvent): Offset => ({ x: event.clientX, y: event.clientY });
  let lastRelease = -Infinity;
  let repeat = false;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => canvas.addEventListener(type, listener, { signal });

  on('pointerdown', (event) => {
    if (event.button !== 0) return;
    repeat = false;
    canvas.setPointerCapture(event.pointerId);
    site.pressed(event.pointerId, at(event));
  });
  // Only mouse events count clicks.
  on('mousedown', (event) => {
    repeat = event.detail === 2 && event.timeStamp - lastRelease < DOUBLE_CLICK_MS;
  });
  on('pointermove', (event) => site.moved(event.pointerId, at(event)));
  on('pointerup', (event) => {
    lastRelease = event.timeStamp;
    site.released(event.pointerId, at(event), repeat);
  });
  on('pointercancel', () => site.interrupted('cancel'));
  // A long press on a card is the start of a drag, not a request to save the picture.
  on('contextmenu', (event) => event.preventDefault());
  addEventListener('blur', () => site.interrupted('blur'), { signal });
}
