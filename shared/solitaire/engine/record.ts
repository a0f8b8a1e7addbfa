// A record is a save, a replay and a solver's input: a start, and the moves made from it.
import * as z from 'zod';
import { inLanguage } from '../../text.ts';
import type { GameModule } from './api.ts';
import { MAX_DEAL } from './deck.ts';
import { Game, type GameSite } from './game.ts';
import { formatMove, type Move, parseMove } from './move.ts';
import { RecordError } from './start.ts';

export const RECORD_FORMAT = 1;
export const MAX_TURNS = 20_000;

const name = z.string().max(64);
export const turnSchema = z.string().max(4000);
const turns = z.array(turnSchema).max(MAX_TURNS);

export const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT).default(RECORD_FORMAT),
  game: name,
  rules: z.int().min(1).default(1),
  options: z.record(name, z.union([name, z.number()])).optional(),
  deal: z.int().min(1).max(MAX_DEAL).optional(),
  piles: z.record(name, z.string().max(4000)).optional(),
  counters: z.record(name, z.int().min(0)).optional(),
  moves: turns.default([]),
  /** Undone turns, the next to redo first. */
  redo: turns.default([]),
  elapsedMs: z.number().min(0).default(0),
  helped: z.boolean().default(false),
});
export type GameRecord = z.infer<typeof recordSchema>;

/** Checks the shape of a record from outside, and throws a `RecordError` that says what is wrong. */
export function parseRecord(input: unknown): GameRecord {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) {
    throw new RecordError('A record is a JSON object.');
  }
  if ('format' in input && typeof input.format === 'number' && input.format > RECORD_FORMAT) {
    throw new RecordError(`This record is in format ${input.format}, from a newer Neko Parlour: please update.`);
  }
  const { data, error } = recordSchema.safeParse(input);
  if (!data) {
    const [issue] = error.issues;
    throw new RecordError(`Bad "${issue?.path.join('.')}": ${issue?.message}.`);
  }
  if (data.deal === undefined && !data.piles) throw new RecordError('A record needs a "deal" or "piles".');
  return data;
}

export interface ReplaySite {
  turnReplayed?(): void;
}

/** The game after a record's moves, with its undone turns ready to redo. Throws a `RecordError` at a bad move. */
export function replay(module: GameModule, record: GameRecord, site?: GameSite & ReplaySite): Game {
  const game = new Game(module, record, site);
  for (const [kind, turns] of [
    ['Move', record.moves],
    ['Redo', record.redo],
  ] as const) {
    for (const [index, turn] of turns.entries()) {
      playTurn(game, turn, `${kind} ${index + 1}`);
      site?.turnReplayed?.();
    }
  }
  for (const _ of record.redo) game.undo();
  return game;
}

/** Throws a `RecordError`, which names the turn by `place`, if it cannot be played. */
export function playTurn(game: Game, turn: string, place: string): void {
  const moves = turn
    .trim()
    .split(/ +/)
    .map((text): Move => {
      const move = parseMove(text);
      if (!move)
        throw new RecordError(`${place}, "${text.slice(0, 40)}", is not written like t1>t2, t1>t2*3 or stock.`);
      return move;
    });
  const played = game.play(...moves);
  if (!played.ok)
    throw new RecordError(`${place}, ${formatMove(played.move)}, is illegal: ${inLanguage(played.reason)}`);
}

/** Time and help are the front end's to know. */
export function recordOf(game: Game, { elapsedMs = 0, helped = false } = {}): GameRecord {
  const { deal, piles, counters } = game.start;
  return {
    format: RECORD_FORMAT,
    game: game.module.id,
    rules: game.rulesVersion,
    ...(Object.keys(game.options).length > 0 && { options: game.options }),
    ...(deal !== undefined && { deal }),
    ...(piles && { piles }),
    ...(counters && { counters }),
    moves: game.history.done,
    redo: game.history.undone,
    elapsedMs,
    helped,
  };
}
