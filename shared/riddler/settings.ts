import * as z from 'zod';

export const LIVES = [1, 3, 9] as const;
const TIME_LIMIT_SECONDS = { min: 5, max: 600 };

/** What the host chooses before the game starts. */
export const roomSettings = z.object({
  /** For each riddle; null for an untimed room. */
  timeLimitSeconds: z.int().min(TIME_LIMIT_SECONDS.min).max(TIME_LIMIT_SECONDS.max).nullable(),
  lives: z.literal(LIVES),
});
export type RoomSettings = z.infer<typeof roomSettings>;

export const DEFAULT_SETTINGS: RoomSettings = { timeLimitSeconds: 45, lives: 3 };

export function withChanges(settings: RoomSettings, changes: Partial<RoomSettings>): RoomSettings {
  const { timeLimitSeconds = settings.timeLimitSeconds, lives = settings.lives } = changes;
  return { timeLimitSeconds, lives };
}
