import type { Offset } from './input-machine.ts';

export type Repeat = 'click' | 'touch' | null;

export interface PointerSite {
  pressed(pointer: number, at: Offset): void;
  moved(pointer: number, at: Offset): void;
  /** `repeat` tells of a quick second click, or a quick second touch on the same spot. */
  released(pointer: number, at: Offset, repeat: Repeat): void;
  interrupted(by: 'cancel' | 'blur'): void;
}

const DOUBLE_CLICK_MS = 350;
const DOUBLE_TOUCH = { ms: 200, pixels: 8 };

/** Reports the pointers on the canvas. Capture keeps a drag alive over the toolbar and outside the window. */
export function watchPointers(canvas: HTMLCanvasElement, site: PointerSite, signal: AbortSignal): void {
  const at = (event: PointerEvent): Offset => ({ x: event.clientX, y: event.clientY });
  let last = { time: -Infinity, x: 0, y: 0 };
  let repeat: Repeat = null;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => canvas.addEventListener(type, listener, { signal });

  on('pointerdown', (event) => {
    if (event.button !== 0) return;
    const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_TOUCH.pixels;
    repeat = event.pointerType === 'touch' && near && event.timeStamp - last.time < DOUBLE_TOUCH.ms ? 'touch' : null;
    canvas.setPointerCapture(event.pointerId);
    site.pressed(event.pointerId, at(event));
  });
  // Only mouse events count clicks.
  on('mousedown', (event) => {
    if (event.detail >= 2 && event.timeStamp - last.time < DOUBLE_CLICK_MS) repeat = 'click';
  });
  on('pointermove', (event) => site.moved(event.pointerId, at(event)));
  on('pointerup', (event) => {
    last = { time: event.timeStamp, ...at(event) };
    site.released(event.pointerId, at(event), repeat);
  });
  on('pointercancel', () => site.interrupted('cancel'));
  // A long press on a card is the start of a drag, not a request to save the picture.
  on('contextmenu', (event) => event.preventDefault());
  addEventListener('blur', () => site.interrupted('blur'), { signal });
}
