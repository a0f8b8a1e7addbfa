// What the bench and its page agree on.

export type Case = 'bare' | 'table' | 'tenfold';

export const FRAME_MS = 1000 / 60;
/** Every card is sent elsewhere this often, which is before any can land. */
export const FRAMES_PER_FLIGHT = 15;

declare global {
  interface Window {
    flight: {
      /** Draws so many frames. If `checked`, it fails unless every card moves in sight on every one. */
      run(name: Case, frames: number, checked: boolean): Promise<void>;
    };
  }
}
