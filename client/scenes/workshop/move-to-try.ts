import { parseMove } from '../../../shared/solitaire/engine/move.ts';
import type { Snapshot } from '../../../shared/solitaire/engine/snapshot.ts';
import { pileName, runName } from '../../table/spoken.ts';
import { text } from '../../text/index.ts';

/** Asks the player, in words, to make a move that is written as in a record. Empty if there is none to make. */
export function moveToTry(written: string | null, table: Snapshot): string {
  const words = text().workshop.check;
  const move = written && parseMove(written);
  if (!move) return '';
  const find = (id: string) => table.piles.find((pile) => pile.id === id);
  const target = find(move.kind === 'tap' ? move.pile : move.to);
  if (!target) return '';
  const place = pileName(target, table);
  return move.kind === 'tap' ? words.tryTap(place) : words.tryDrop(runName(find(move.from), move.count), place);
}
