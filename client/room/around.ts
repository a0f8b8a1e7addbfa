import type { ComponentChild } from 'preact';

/** Sets markup into a sentence from the catalogue, wherever the language puts that part. */
export function around(part: ComponentChild, sentence: (part: string) => string): ComponentChild[] {
  const [before, after] = sentence('\0').split('\0');
  return [before, part, after];
}
