// Finished games. These go over HTTP, so that a large report never holds up a room's messages.
import * as z from 'zod';
import { bestGame, gameReport, pastGame, playerReport } from '../riddler/results/report.ts';

/** The room is no longer kept, that game is not over, or you had no seat in it. */
export const resultErrors = ['no-such-results'] as const;

/** A page holds at most so many players, and fewer if their marks would be more than so many. */
export const PAGE_LIMITS = { players: 100, marks: 3000 };

const code = z.string().max(100);
const count = z.int32().min(0);

export const resultRoutes = {
  /** With no `game`, the room's latest in which you had a seat. */
  '/api/results/report': {
    input: z.object({ code, game: count.optional() }),
    output: z.object({
      report: gameReport,
      /** Null if you did not play. */
      you: playerReport.nullable(),
      /** You opened the room, and so are told what everyone typed. */
      host: z.boolean(),
      /** Every finished game of this room in which you had a seat, oldest first. */
      games: z.array(z.int()),
    }),
  },
  /** A page of the standings, after the first `from` players. It is empty past the end. */
  '/api/results/players': {
    input: z.object({ code, game: count, from: count }),
    output: z.object({ players: z.array(playerReport) }),
  },
  /** The signed-in account's games, newest first. `kept` says that the report can still be fetched. */
  '/api/results/history': {
    input: z.object({}),
    output: z.object({ games: z.array(pastGame.extend({ kept: z.boolean() })) }),
  },
  /** The signed-in account's best game in each pack, the most promotions first. */
  '/api/results/bests': { input: z.object({}), output: z.object({ bests: z.array(bestGame) }) },
};

export type ReportReply = z.infer<(typeof resultRoutes)['/api/results/report']['output']>;
export type HistoryReply = z.infer<(typeof resultRoutes)['/api/results/history']['output']>;
