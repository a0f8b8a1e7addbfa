// What a tap means.
import { bestPlace, dropsOf } from '../../shared/solitaire/advice/best-place.ts';
import type { Update } from '../../shared/solitaire/engine/dealer.ts';
import type { Move } from '../../shared/solitaire/engine/move.ts';
import type { Hand } from './input-machine.ts';

/** The move to make, `ask` if the choice is the player's, or null if there is none. */
export function meaningOfTap({ now, legal }: Update, { pile: id, count }: Hand): Move | 'ask' | null {
  const find = (wanted: string) => now.piles.find((pile) => pile.id === wanted);
  const pile = find(id);
  if (!pile) return null;
  const best = bestPlace(now, legal, id, count);
  // A stock whose top card is in play still draws when tapped, unless that card can simply go home.
  if (pile.tap !== null) return best && find(best.to)?.role === 'foundation' ? best : { kind: 'tap', pile: id };
  if (count > 0) return pile.asks && dropsOf(legal, id, count).length > 1 ? 'ask' : (best ?? null);

  // An empty place for a single card calls in the one card that fits it.
  const [only, other] = legal.filter((move) => move.kind === 'drop' && move.to === id);
  return pile.role === 'tableau' && pile.fan === 'none' && only && !other ? only : null;
}
