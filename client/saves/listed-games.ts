// The bundled games and the player's own, side by side. Listing a script's game never runs it.
import { gameIdOf, type Script } from '../../shared/saves/script.ts';
import { findGame } from '../../shared/solitaire/catalogue.ts';
import type { GameModule } from '../../shared/solitaire/engine/api.ts';
import type { GameInfo } from '../../shared/solitaire/scripts/module.ts';
import { text } from '../text/index.ts';
import { locker } from './player.ts';

export type OwnGame = GameInfo & { readonly script: Script };
export type ListedGame = GameModule | OwnGame;

const listings = new WeakMap<Script, OwnGame>();

function listingOf(script: Script): OwnGame {
  const { untitled, notRun } = text().scripts;
  const info = script.game?.info ?? { api: 1, rules: 1, name: untitled, summary: notRun };
  const kept = listings.get(script);
  const listing = kept?.name === info.name ? kept : { ...info, id: gameIdOf(script.id), script };
  listings.set(script, listing);
  return listing;
}

/** Reactive, the latest first. */
export const ownGames = (): OwnGame[] => locker.value?.scripts.list().map(listingOf) ?? [];

export const findListed = (id: string): ListedGame | undefined =>
  findGame(id) ?? ownGames().find((game) => game.id === id);
