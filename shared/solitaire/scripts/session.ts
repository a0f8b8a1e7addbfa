// How to bring a game back that a console has touched. A record alone cannot say what the lines did.
import * as z from 'zod';
import { recordSchema, turnSchema } from '../engine/record.ts';
import { MAX_LINE_LENGTH } from './console.ts';

const step = z.discriminatedUnion('did', [
  /** The whole turn is kept, since what auto-play would add depends on more than the record. */
  z.object({ did: z.literal('play'), turn: turnSchema }),
  z.object({ did: z.enum(['finish', 'undo', 'redo']) }),
  z.object({ did: z.literal('run'), line: z.string().max(MAX_LINE_LENGTH) }),
]);
export type Step = z.infer<typeof step>;

/** The game up to the first console line, and everything done since. */
export const sessionSchema = z.object({ format: z.literal(1), record: recordSchema, steps: z.array(step) });
export type Session = z.infer<typeof sessionSchema>;
