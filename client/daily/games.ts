import type { Day } from '../../shared/daily/days.ts';
import { DAILY_GAMES, DAILY_OPTIONS, type DailyGame } from '../../shared/daily/deals.ts';
import { findGame } from '../../shared/solitaire/catalogue.ts';
import { inLanguage } from '../../shared/text.ts';
import { moduleText, text } from '../text/index.ts';

export const nameOf = (game: DailyGame): string => moduleText(findGame(game)?.name ?? game);

/** The day's options, as the New dialog names them. */
export function optionsOf(game: DailyGame): string[] {
  const labels = findGame(game)?.labels ?? {};
  return Object.entries(DAILY_OPTIONS[game]).map(([name, value]) => {
    const [option, choice] = [labels[name] ?? name, labels[`${name}=${value}`] ?? `${value}`];
    // "2 suits" speaks for itself, and "One card" does not.
    if (inLanguage(choice).includes(inLanguage(option).toLowerCase())) return moduleText(choice);
    return text().common.labelled(moduleText(option), moduleText(choice));
  });
}

/** The games take turns to lead, a day each. One that has been won gives way to the next. */
export function featuredOn(day: Day, won: readonly DailyGame[]): DailyGame {
  const lead = day % DAILY_GAMES.length;
  const inTurn = [...DAILY_GAMES.slice(lead), ...DAILY_GAMES.slice(0, lead)];
  return inTurn.find((game) => !won.includes(game)) ?? DAILY_GAMES[lead] ?? 'klondike';
}
