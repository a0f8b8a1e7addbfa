// What a player who comes to the table finds: a game to play, or the reason why there is none.
import type { Save } from '../../../shared/saves/save.ts';
import type { Script } from '../../../shared/saves/script.ts';
import type { Fault } from '../../../shared/solitaire/scripts/fault.ts';
import type { Handoff } from '../../app/handoff.ts';
import type { LoadedGame, Unloaded } from '../../saves/load-game.ts';
import { type Misfit, misfitOf } from '../../saves/misfit.ts';
import { text } from '../../text/index.ts';
import { type Request, readRequest, saveAt, saveFor } from './request.ts';

export interface Ready {
  is: 'ready';
  game: LoadedGame;
  request: Request;
  save?: Save;
}

export type Trouble =
  | { is: 'nowhere'; why: string }
  | { is: 'fault'; script: Script; fault: Fault }
  | { is: 'misfit'; game: LoadedGame; script: Script; save: Save; misfit: Misfit };

/** `saves` come latest first. */
export async function arrive(
  handoff: Handoff<'table'>,
  game: LoadedGame | Unloaded,
  saves: readonly Save[],
): Promise<Ready | Trouble> {
  if (game.is === 'no-game') return { is: 'nowhere', why: text().table.noSuchGame(handoff.game) };
  if (game.is === 'no-script') return { is: 'nowhere', why: text().scripts.notYours };
  if (game.is === 'fault') return game;

  const request = readRequest(game.module, handoff);
  let save = typeof request === 'string' ? saveAt(handoff, saves) : saveFor(request, handoff, saves);
  if (save && game.own) {
    const misfit = await misfitOf(save, game);
    if (misfit && !save.won) return { is: 'misfit', game, script: game.own.script, save, misfit };
    // A win has been counted already, and was kept only to be looked at.
    if (misfit) save = undefined;
  }
  return typeof request === 'string' ? { is: 'nowhere', why: request } : { is: 'ready', game, request, save };
}
