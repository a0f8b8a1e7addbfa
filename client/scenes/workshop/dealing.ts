import { type GameRecord, parseRecord } from '../../../shared/solitaire/engine/record.ts';
import type { GameInfo } from '../../../shared/solitaire/scripts/module.ts';
import type { Session } from '../../../shared/solitaire/scripts/session.ts';
import { randomDeal } from '../../table/deal-number.ts';

export type Dealing = Pick<GameRecord, 'deal' | 'options'>;

export const sessionFrom = (record: GameRecord): Session => ({ format: 1, record, steps: [] });

/** A fresh deal of `game`, as near to the wanted one as it allows: an edit may have taken an option away. */
export function freshDeal(game: string, info: GameInfo, { deal = randomDeal(), options = {} }: Dealing): GameRecord {
  const offered = new Map(Object.entries(info.options ?? {}));
  const kept = Object.entries(options).filter(([name, value]) => offered.get(name)?.includes(value));
  return parseRecord({ game, rules: info.rules, deal, options: Object.fromEntries(kept) });
}
