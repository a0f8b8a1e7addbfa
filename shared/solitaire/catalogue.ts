import { declareRegular } from './advice/survey.ts';
import type { GameModule } from './engine/api.ts';
import type { Game } from './engine/game.ts';
import { parseRecord, replay } from './engine/record.ts';
import { RecordError } from './engine/start.ts';

const files = import.meta.glob<GameModule>(['./games/*.ts', '!./games/*.test.ts'], { eager: true, import: 'default' });

/** The bundled games, by id. Adding a file to games/ adds a game. */
export const games: readonly GameModule[] = Object.values(files).sort((a, b) => (a.id < b.id ? -1 : 1));
declareRegular(games);

export const findGame = (id: string): GameModule | undefined => games.find((game) => game.id === id);

/** Checks and replays a record from outside. Throws a `RecordError` that says what is wrong with it. */
export function replayRecord(input: unknown): Game {
  const record = parseRecord(input);
  const module = findGame(record.game);
  if (!module)
    throw new RecordError({
      en: `There is no game "${record.game}".`,
      ja: `"${record.game}" というゲームはありません。`,
    });
  return replay(module, record);
}
