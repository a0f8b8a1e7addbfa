import * as z from 'zod';

export const packErrors = [
  /** No pack that you may play has that id. */
  'no-such-pack',
  /** The pack ends before the last level asked for, or the first comes after the last. */
  'no-such-levels',
] as const;

/** Enough to choose a pack by, and no riddle. `ladder` holds the names of all its levels. */
const listedPack = z.object({ id: z.string(), title: z.string(), lang: z.string(), ladder: z.array(z.string()) });
export type ListedPack = z.infer<typeof listedPack>;

export const packRequests = {
  /** The packs that you may choose for a room. */
  'pack:list': { input: z.object({}), output: z.object({ packs: z.array(listedPack) }) },
};
