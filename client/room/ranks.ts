import { text } from '../text/index.ts';

/** The name of each rank, by number of promotions. Passing every level leads one past the pack's own ladder. */
export const rankNames = (ladder: readonly string[]): string[] => [...ladder, text().room.topRank];
