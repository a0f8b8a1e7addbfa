import { randomInt } from 'node:crypto';
import type { Options, OptionValue } from '../../../shared/solitaire/engine/api.ts';
import { MAX_DEAL } from '../../../shared/solitaire/engine/deck.ts';
import { type GameRecord, parseRecord } from '../../../shared/solitaire/engine/record.ts';
import type { GameInfo } from '../../../shared/solitaire/scripts/module.ts';
import { Failure } from '../../failure.ts';

/** Deals picked by chance are short enough to read out. */
const CHANCE_DEALS = 1_000_000;

/** The start that a typed deal number and typed options, such as `draw=3`, ask for. */
export function newRecord(
  game: GameInfo,
  deal: string | undefined,
  typed: readonly string[],
  kept: Options = {},
): GameRecord {
  if (deal !== undefined && (!/^0*[1-9]\d*$/.test(deal) || Number(deal) > MAX_DEAL)) {
    throw new Failure(`A deal is a number from 1 to ${MAX_DEAL}.`);
  }
  return parseRecord({
    game: game.id,
    rules: game.rules,
    deal: deal === undefined ? randomInt(1, CHANCE_DEALS) : Number(deal),
    options: { ...kept, ...Object.fromEntries(typed.map((text) => readOption(game, text))) },
  });
}

function readOption({ id, options = {} }: GameInfo, text: string): [string, OptionValue] {
  const offered = Object.entries(options).flatMap(([name, values]) =>
    values.map((value): [string, OptionValue] => [name, value]),
  );
  const option = offered.find((pair) => pair.join('=') === text);
  if (option) return option;
  const list = offered.map((pair) => pair.join('=')).join(', ');
  throw new Failure(list ? `${id} has no option ${text}. It has ${list}.` : `${id} has no options.`);
}
