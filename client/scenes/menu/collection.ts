// The games as the Menu arranges them: in order, and in families that share a felt.
import { games } from '../../../shared/solitaire/catalogue.ts';
import { inEachLanguage, inLanguage, type Translated } from '../../../shared/text.ts';
import { type ListedGame, ownGames } from '../../saves/listed-games.ts';
import { FELTS } from '../../settings/looks.ts';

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

/** In the order of their first games. Each goes by its English name, so a filter outlasts a change of language. */
export const families: readonly Translated[] = bundled
  .flatMap(({ family }) => (family ? [inEachLanguage(family)] : []))
  .filter(({ en }, index, all) => all.findIndex((other) => other.en === en) === index);

/** A script can join a family by its name in either language, but does not start another. */
export const familyOf = ({ family = '' }: ListedGame): string | undefined =>
  families.find((names) => Object.values(names).includes(inLanguage(family)))?.en;

export function feltOf(family: string | undefined): { centre: string; edge: string } {
  return FAMILY_FELTS[families.findIndex(({ en }) => en === family) % FAMILY_FELTS.length] ?? FELTS.charcoal;
}
