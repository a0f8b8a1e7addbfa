import { cardCode } from '../solitaire/engine/card.ts';
import type { Snapshot } from '../solitaire/engine/snapshot.ts';
import { scriptIdOf } from './script.ts';

/**
 * A hash (FNV-1a) of which cards lie where, and which way up. After an edit, a script may deal other cards on which the
 * old moves happen to be legal, and only this shows it. Names, places and empty piles are no part of it.
 */
export function fingerprintOf({ piles }: Pick<Snapshot, 'piles'>): number {
  const lines = piles.flatMap(({ id, cards }) => (cards.length > 0 ? [`${id} ${cards.map(cardCode).join('')}`] : []));
  let hash = 0x811c9dc5;
  for (const letter of lines.sort().join('\n')) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return hash >>> 0;
}

/** What a save or a result notes of its position. A bundled game's rules never change, so it notes nothing. */
export const noteOf = ({ record, now }: { record: { game: string }; now: Snapshot }): { fingerprint?: number } =>
  scriptIdOf(record.game) ? { fingerprint: fingerprintOf(now) } : {};
