// The games as the Menu arranges them: in order, and in families that share a felt.
import { games } from '../../../shared/solitaire/catalogue.ts';
import { inLanguage } from '../../../shared/text.ts';
import { type ListedGame, ownGames } from '../../saves/listed-games.ts';
import { FELTS } from '../../settings/looks.ts';
import { moduleText } from '../../text/index.ts';

const FAMILY_FELTS = [
  FELTS.green,
  FELTS.indigo,
  FELTS.teal,
  FELTS.plum,
  { centre: '#64478F', edge: '#3D2A5E' },
  { centre: '#8A5A2E', edge: '#5A3524' },
];

const place = (game: ListedGame): number => game.order ?? Number.MAX_SAFE_INTEGER;

const bundled = games.toSorted((a, b) => place(a) - place(b));

/** The player's own come first. Reactive. */
export const collection = (): ListedGame[] => [...ownGames(), ...bundled];

/** A family is known by its English name, whatever the page's language. */
export const familyOf = (game: ListedGame): string | undefined => game.family && inLanguage(game.family);

export const familyName = (family: string): string =>
  moduleText(bundled.find((game) => familyOf(game) === family)?.family ?? family);

/** In the order of their first games. A script can join one of these, but does not start another. */
export const families = (): string[] => [...new Set(bundled.flatMap((game) => familyOf(game) ?? []))];

export function feltOf(family: string | undefined): { centre: string; edge: string } {
  return FAMILY_FELTS[families().indexOf(family ?? '') % FAMILY_FELTS.length] ?? FELTS.charcoal;
}
