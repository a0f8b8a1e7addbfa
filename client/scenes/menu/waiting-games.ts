import type { Save } from '../../../shared/saves/save.ts';
import { findListed, type ListedGame } from '../../saves/listed-games.ts';
import { unfinishedGames } from '../../saves/played.ts';
import { settings } from '../../settings/settings.ts';
import { clockTime } from '../../text/duration.ts';
import { moduleText, text } from '../../text/index.ts';

/** A game to continue, and the words that tell it from the others. */
export interface WaitingGame {
  readonly game: ListedGame;
  readonly save: Save;
  /** Its number, any options that are not the usual ones, and which copy it is if the deal was kept twice. */
  readonly deal: string;
  readonly progress: string;
}

/** The latest first. */
export function waitingGames(): WaitingGame[] {
  const words = text().menu;
  const saves = unfinishedGames().flatMap((save) => {
    const game = findListed(save.record.game);
    return game ? [{ game, save, deal: dealOf(game, save) }] : [];
  });
  return saves.map((entry) => {
    const { moves, elapsedMs } = entry.save.record;
    const copies = saves.filter(({ game, deal }) => game === entry.game && deal === entry.deal);
    // By id, so that a copy keeps its number when it is played.
    const copy = copies.filter(({ save }) => save.id <= entry.save.id).length;
    return {
      ...entry,
      deal: words.together([entry.deal, copies.length > 1 && words.copy(copy, copies.length)]),
      progress: words.together([words.moves(moves.length), settings.value.showClock && clockTime(elapsedMs / 1000)]),
    };
  });
}

function dealOf({ options = {}, labels = {} }: ListedGame, { record }: Save): string {
  const words = text().menu;
  const label = (key: string, otherwise: string): string => moduleText(labels[key] ?? otherwise);
  const unusual = Object.entries(record.options ?? {})
    .filter(([name, value]) => options[name]?.[0] !== value)
    .map(([name, value]) => label(`${name}=${value}`, `${label(name, name)} ${value}`));
  return words.together([record.deal === undefined ? words.position : words.deal(record.deal), ...unusual]);
}
