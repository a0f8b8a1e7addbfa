// Whether a game that was kept is still a game of its script, which may have been edited since.
import { fingerprintOf } from '../../shared/saves/fingerprint.ts';
import type { Dealer } from '../../shared/solitaire/engine/dealer.ts';
import type { GameRecord } from '../../shared/solitaire/engine/record.ts';
import { RecordError } from '../../shared/solitaire/engine/start.ts';
import { type Fault, faultOf } from '../../shared/solitaire/scripts/fault.ts';
import type { GameInfo } from '../../shared/solitaire/scripts/module.ts';
import { moduleText, pageLanguage } from '../text/index.ts';

export type Misfit =
  | { is: 'rules'; had: number; has: number }
  | { is: 'option'; name: string }
  | { is: 'choice'; name: string; value: string | number }
  | { is: 'move'; detail: string }
  | { is: 'fault'; fault: Fault }
  /** Every move is legal, but they no longer lead to the position that was left. */
  | { is: 'cards' };

/** Null if the game replays to the very position that it was left in. It is left open in `dealer`, if it can be. */
export async function misfitOf(
  { record, fingerprint }: { record: GameRecord; fingerprint?: number },
  { module, dealer }: { module: GameInfo; dealer: Dealer },
): Promise<Misfit | null> {
  if (record.rules > module.rules) return { is: 'rules', had: record.rules, has: module.rules };
  const choices = new Map(Object.entries(module.options ?? {}));
  for (const [name, value] of Object.entries(record.options ?? {})) {
    if (!choices.has(name)) return { is: 'option', name };
    if (!choices.get(name)?.includes(value)) return { is: 'choice', name, value };
  }
  try {
    const { now } = await dealer.open(record);
    return fingerprint === undefined || fingerprint === fingerprintOf(now) ? null : { is: 'cards' };
  } catch (error) {
    return error instanceof RecordError
      ? { is: 'move', detail: moduleText(error.text) }
      : { is: 'fault', fault: faultOf(error, pageLanguage()) };
  }
}
