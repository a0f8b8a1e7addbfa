// What the scenes read of the current player's games. Each function is reactive: it reads signals.
import { signal } from '@preact/signals';
import type { Result } from '../../shared/saves/result.ts';
import { type Statistics, statisticsOf, variantOf } from '../../shared/saves/statistics.ts';
import type { Options } from '../../shared/solitaire/engine/api.ts';
import { listSaves, type Save } from './device-saves.ts';

const results = signal<readonly Result[]>([]);

/** Games in progress, the latest first. To resume one, give its `id` to the table as `attempt`. */
export const unfinishedGames = (): readonly Save[] => listSaves().filter((save) => !save.won);

/** Give a record's `options` to count that variant alone: bests mislead across variants. */
export function statsFor(game: string, options?: Options): Statistics {
  const variant = options && variantOf(options);
  const ofGame = results.value.filter((result) => result.game === game);
  return statisticsOf(ofGame.filter((result) => variant === undefined || variantOf(result.options) === variant));
}
