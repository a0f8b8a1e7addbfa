// Works out which game the address asks for.

import type { Save } from '../../../shared/saves/save.ts';
import type { Options, OptionValue } from '../../../shared/solitaire/engine/api.ts';
import { MAX_DEAL } from '../../../shared/solitaire/engine/deck.ts';
import { type GameRecord, parseRecord } from '../../../shared/solitaire/engine/record.ts';
import type { GameInfo } from '../../../shared/solitaire/scripts/module.ts';
import type { Handoff } from '../../app/handoff.ts';
import { parseDeal, randomDeal } from '../../table/deal-number.ts';
import { text } from '../../text/index.ts';

export interface Request {
  readonly module: GameInfo;
  readonly deal?: number;
  /** Only those that the address names. */
  readonly options: Options;
}

/** The request, or what is wrong with it. Query fields that are not the game's options are passed over. */
export function readRequest(
  module: GameInfo,
  { deal: typed, options: query = {} }: Handoff<'table'>,
): Request | string {
  const deal = typed === undefined ? undefined : parseDeal(typed);
  if (deal === null) return text().table.badDeal(MAX_DEAL);
  const options: Record<string, OptionValue> = {};
  for (const [name, values] of Object.entries(module.options ?? {})) {
    const spelt = query[name];
    if (spelt === undefined) continue;
    const value = values.find((choice) => String(choice) === spelt);
    if (value === undefined) return text().table.badOption(name, spelt);
    options[name] = value;
  }
  return { module, deal, options };
}

/** A numbered deal resumes only that very deal. A bare game resumes whichever of its deals is unfinished. */
function answers({ module, deal, options }: Request, { record, won, counts }: Save): boolean {
  const usual = Object.fromEntries(Object.entries(module.options ?? {}).map(([name, [value]]) => [name, value]));
  const wanted = deal === undefined ? options : { ...usual, ...options };
  // A script may have gained an option since the game was saved.
  const played = { ...usual, ...record.options };
  const sameOptions = Object.entries(wanted).every(([name, value]) => played[name] === value);
  // A deal that does not count is resumed only by its own address, lest it be taken for a real game.
  const waiting = !won && (counts || record.deal === undefined);
  return record.game === module.id && sameOptions && (deal === undefined ? waiting : record.deal === deal);
}

/** The save to take up, if any. `saves` come latest first. */
export function saveFor(
  request: Request,
  { attempt, fresh }: Handoff<'table'>,
  saves: readonly Save[],
): Save | undefined {
  if (fresh) return undefined;
  return saves.find(({ id }) => id === attempt) ?? saves.find((save) => answers(request, save));
}

/** The save that an address spells out, even if its script no longer offers those options. */
export function saveAt({ game, deal, options = {} }: Handoff<'table'>, saves: readonly Save[]): Save | undefined {
  const spelt = ({ record }: Save) =>
    Object.entries(options).every(([name, value]) => String(record.options?.[name]) === value);
  return saves.find((save) => save.record.game === game && save.record.deal?.toString() === deal && spelt(save));
}

export function freshRecord({ module, deal, options }: Request): GameRecord {
  return parseRecord({
    game: module.id,
    rules: module.rules,
    options,
    deal: deal ?? randomDeal(),
  });
}

/** The address of a deal names only the options that differ from the game's own. */
export function addressParts(module: GameInfo, record: GameRecord): Pick<Handoff<'table'>, 'deal' | 'options'> {
  const chosen = Object.entries(record.options ?? {}).filter(([name, value]) => module.options?.[name]?.[0] !== value);
  return {
    deal: record.deal?.toString(),
    options: Object.fromEntries(chosen.map(([name, value]) => [name, String(value)])),
  };
}
