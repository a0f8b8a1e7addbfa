import { type ReadonlySignal, signal } from '@preact/signals';
import * as z from 'zod';
import { readStored, watchStored, writeStored } from '../../app/storage.ts';

const KEY = 'favourites';
const note = z.object({ format: z.literal(1), games: z.array(z.string()) });

const read = (): string[] => readStored(KEY, note)?.games ?? [];

const current = signal(read());
watchStored(KEY, () => {
  current.value = read();
});

/** Game ids, which may include some that this version does not have. */
export const favourites: ReadonlySignal<readonly string[]> = current;

/** Takes effect at once, and returns whether it was also stored. A newer version's list is left alone. */
export function toggleFavourite(id: string): boolean {
  const others = current.value.filter((game) => game !== id);
  current.value = others.length < current.value.length ? others : [...others, id];
  const stored: z.infer<typeof note> = { format: 1, games: current.value };
  return writeStored(KEY, stored);
}
