import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Settings, settings } from '../settings/settings.ts';

const query = matchMedia('(prefers-reduced-motion: reduce)');
const asked = signal(query.matches);
query.addEventListener('change', () => {
  asked.value = query.matches;
});

/** Whether the device asks for less motion, which outranks the player's choice of speed. */
export const systemReducesMotion: ReadonlySignal<boolean> = asked;

export const reducedMotion: ReadonlySignal<boolean> = computed(() => asked.value || settings.value.motion === 'off');

// For CSS, whose media query knows nothing of the player's setting.
reducedMotion.subscribe((on) => document.documentElement.toggleAttribute('data-reduced-motion', on));

const PACES: Record<Settings['motion'], number> = { slow: 1.7, normal: 1, fast: 0.55, off: 1 };

/** What to multiply a duration by. It is never zero: `reducedMotion` says whether to move at all. */
export const motionPace = (): number => PACES[settings.value.motion];
