// `play` and `check` take a bundled game's id, or the path of a script.
import { findGame } from '../../shared/solitaire/catalogue.ts';
import type { GameModule } from '../../shared/solitaire/engine/api.ts';
import { faultOf } from '../../shared/solitaire/scripts/fault.ts';
import { loadScript } from '../../shared/solitaire/scripts/load.ts';
import { MAX_SCRIPT_LENGTH } from '../../shared/solitaire/scripts/module.ts';
import { Failure } from '../failure.ts';
import { OWN_RIGHTS } from './help.ts';
import { readBounded } from './read-bounded.ts';
import { harmless } from './terminal/ink.ts';

/** Plain data, so that it can be handed to a worker. */
export interface NamedGame {
  readonly name: string;
  /** Null for a bundled game. */
  readonly source: string | null;
}

/** A character takes up to three bytes for each unit of a string's length. */
const MAX_BYTES = 3 * MAX_SCRIPT_LENGTH;

/** Says on standard error that a file is about to run unconfined. */
export async function findNamedGame(name: string): Promise<NamedGame> {
  if (findGame(name)) return { name, source: null };
  if (!/[./\\]/.test(name)) {
    throw new Failure(`There is no game "${name}". Name one from neko-parlour games, or a .js file.`);
  }
  const bytes = await readBounded(name, MAX_BYTES);
  const source = new TextDecoder().decode(bytes);
  if (bytes.length > MAX_BYTES || source.length > MAX_SCRIPT_LENGTH) {
    throw new Failure(
      `${name} is too long: a script has ${MAX_SCRIPT_LENGTH.toLocaleString('en')} characters at most.`,
    );
  }
  console.error(OWN_RIGHTS);
  return { name, source };
}

/** A script is evaluated afresh from its text, so no package.json has a say in how it loads. */
export const loadGame = ({ name, source }: NamedGame): GameModule =>
  source === null ? (findGame(name) as GameModule) : loadScript(source);

/** One line, which begins with the place in the form that editors follow: `my-game.js:12: …`. */
export function describeError({ name }: NamedGame, error: unknown): string {
  if (error instanceof Failure) return harmless(error.message);
  const { message, line } = faultOf(error);
  return harmless(`${name}${line ? `:${line}` : ''}: ${message}`);
}
