import { settings } from '../settings/settings.ts';
import { SOUNDS, type SoundName, type Voice } from './sounds.ts';
import { spacing } from './spacing.ts';
import { synthesiser } from './synthesiser.ts';

/** A running audio context keeps a thread and the speaker busy, even in silence. */
const SUSPEND_AFTER_MS = 3000;
/** A sound that the browser held back for longer no longer belongs to its move. */
const STALE_MS = 300;

const mayStart = spacing();
let speaker: { context: AudioContext; sound(voice: Voice): void } | undefined;
let suspension: ReturnType<typeof setTimeout> | undefined;

/** Does nothing if sound is off, the page is hidden, or the player has yet to touch it. */
export function playSound(name: SoundName): void {
  const asked = performance.now();
  if (!settings.peek().sound || document.hidden || !navigator.userActivation?.hasBeenActive) return;
  if (!mayStart(name, asked)) return;
  // A device with no sound to give must not disturb the game.
  play(SOUNDS[name], asked).catch(() => {});
}

async function play(voices: readonly Voice[], asked: number): Promise<void> {
  if (!speaker) {
    const context = new AudioContext();
    speaker = { context, sound: synthesiser(context) };
  }
  const { context, sound } = speaker;
  await context.resume();
  if (performance.now() - asked < STALE_MS) for (const voice of voices) sound(voice);
  clearTimeout(suspension);
  suspension = setTimeout(() => void context.suspend(), SUSPEND_AFTER_MS);
}
