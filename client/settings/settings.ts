import { type ReadonlySignal, signal } from '@preact/signals';
import * as z from 'zod';
import { readStored, watchStored, writeStored } from '../app/storage.ts';
import { LANGUAGE_CHOICES } from '../text/choose.ts';
import { CARD_BACK_NAMES, FELT_NAMES } from './looks.ts';

export const MOTIONS = ['slow', 'normal', 'fast', 'off'] as const;
/** With `quick`, only in the games where one is found in about a second. */
export const WINNABLE_ONLY = ['quick', 'always', 'never'] as const;

// A field that is missing or bad takes its default, and costs the player none of the others.
const fields = z.object({
  language: z.enum(LANGUAGE_CHOICES).catch('auto'),
  leftHanded: z.boolean().catch(false),
  fourColour: z.boolean().catch(false),
  felt: z.enum(FELT_NAMES).catch('green'),
  cardBack: z.enum(CARD_BACK_NAMES).catch('lacquer'),
  motion: z.enum(MOTIONS).catch('normal'),
  sound: z.boolean().catch(true),
  showClock: z.boolean().catch(true),
  autoPlay: z.boolean().catch(true),
  winnableOnly: z.enum(WINNABLE_ONLY).catch('quick'),
});
export type Settings = Readonly<z.infer<typeof fields>>;

const KEY = 'settings';
const FORMAT = 1;
const note = z.looseObject({ format: z.number() });

function read(): Settings {
  const stored = readStored(KEY, note);
  return fields.parse(stored?.format === FORMAT ? stored : {});
}

const current = signal(read());
watchStored(KEY, () => {
  current.value = read();
});

export const settings: ReadonlySignal<Settings> = current;

/**
 * Takes effect at once, and returns whether it was also stored. Only choices that were made are stored, and what a
 * newer version wrote is kept.
 */
export function changeSettings(part: Partial<Settings>): boolean {
  current.value = { ...current.value, ...part };
  const stored = readStored(KEY, note) ?? { format: FORMAT };
  return stored.format === FORMAT && writeStored(KEY, { ...stored, ...part });
}
