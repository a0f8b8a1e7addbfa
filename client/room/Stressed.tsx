import { around } from './around.ts';

/** A sentence from the catalogue with one part of it picked out. */
export function Stressed({ part, within }: { part: string; within: (part: string) => string }) {
  return around(<strong>{part}</strong>, within);
}
