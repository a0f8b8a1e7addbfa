// What the scenes read of the current player's games. Each function is reactive: it reads signals.
import type { Result } from '../../shared/saves/result.ts';
import type { Save } from '../../shared/saves/save.ts';
import { type Statistics, statisticsOf, variantOf } from '../../shared/saves/statistics.ts';
import type { Options } from '../../shared/solitaire/engine/api.ts';
import { locker } from './player.ts';

/** Games in progress, the latest first. To resume one, give its `id` to the table as `attempt`. */
export const unfinishedGames = (): readonly Save[] => locker.value?.saves.list().filter((save) => !save.won) ?? [];

/** Finished attempts, in no order. With `options`, only those of that variant. */
export function resultsFor(game: string, options?: Options): Result[] {
  const variant = options && variantOf(options);
  const ofGame = locker.value?.history.results.value.filter((result) => result.game === game) ?? [];
  return ofGame.filter((result) => variant === undefined || variantOf(result.options) === variant);
}

/** Give a record's `options` to count that variant alone: bests mislead across variants. */
export const statsFor = (game: string, options?: Options): Statistics => statisticsOf(resultsFor(game, options));
