// A record is a save, a replay and a solver's input: a start, and the moves made from it.

import * as z from 'zod';
import { inEachLanguage, type Translated } from '../../text.ts';
import type { GameModule } from './api.ts';
import { MAX_DEAL } from './deck.ts';
import { Game, type GameSite } from './game.ts';
import { formatMove, type Move, parseMove } from './move.ts';
import { issueText } from './schema-issue.ts';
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
    throw new RecordError({ en: 'A record is a JSON object.', ja: '記録は JSON のオブジェクトでなければなりません。' });
  }
  if ('format' in input && typeof input.format === 'number' && input.format > RECORD_FORMAT) {
    throw new RecordError({
      en: `This record is in format ${input.format}, from a newer Neko Parlour: please update.`,
      ja: `この記録は、新しい Neko Parlour の形式（${input.format}）です。更新してください。`,
    });
  }
  const { data, error } = recordSchema.safeParse(input);
  if (!data) {
    const issue = error.issues[0] as z.core.$ZodIssue;
    const [field, why] = [issue.path.join('.'), issueText(issue)];
    throw new RecordError({ en: `Bad "${field}": ${why.en}.`, ja: `"${field}" が正しくありません。${why.ja}。` });
  }
  if (data.deal === undefined && !data.piles)
    throw new RecordError({ en: 'A record needs a "deal" or "piles".', ja: '記録には "deal" か "piles" が必要です。' });
  return data;
}

export interface ReplaySite {
  turnReplayed?(): void;
}

/** The game after a record's moves, with its undone turns ready to redo. Throws a `RecordError` at a bad move. */
export function replay(module: GameModule, record: GameRecord, site?: GameSite & ReplaySite): Game {
  const game = new Game(module, record, site);
  const playAll = (turns: readonly string[], place: (number: number) => Translated): void => {
    for (const [index, turn] of turns.entries()) {
      playTurn(game, turn, place(index + 1));
      site?.turnReplayed?.();
    }
  };
  playAll(record.moves, (number) => ({ en: `Move ${number}`, ja: `${number}手目` }));
  playAll(record.redo, (number) => ({ en: `Redo ${number}`, ja: `やり直しの${number}手目` }));
  for (const _ of record.redo) game.undo();
  return game;
}

const A_MOVE: Translated = { en: 'A move', ja: '次の手' };

/** Throws a `RecordError`, which names the turn by `place`, if it cannot be played. */
export function playTurn(game: Game, turn: string, place = A_MOVE): void {
  const moves = turn
    .trim()
    .split(/ +/)
    .map((text): Move => {
      const move = parseMove(text);
      if (!move)
        throw new RecordError({
          en: `${place.en}, "${text.slice(0, 40)}", is not written like t1>t2, t1>t2*3 or stock.`,
          ja: `${place.ja}の "${text.slice(0, 40)}" は、t1>t2、t1>t2*3、stock のような書き方になっていません。`,
        });
      return move;
    });
  const played = game.play(...moves);
  if (played.ok) return;
  const [move, why] = [formatMove(played.move), inEachLanguage(played.reason)];
  throw new RecordError({
    en: `${place.en}, ${move}, is illegal: ${why.en}`,
    ja: `${place.ja}の ${move} はルール違反です。${why.ja}`,
  });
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
