import { en } from './en/index.ts';

/** Every language has the shape of the English catalogue, so a missing message is a compile error. */
export type Catalogue = typeof en;

/** All the words that the page shows. Call it while rendering, and do not keep what it returns. */
export const text = (): Catalogue => en;
