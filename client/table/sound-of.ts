import type { Snapshot } from '../../shared/solitaire/engine/snapshot.ts';
import type { SoundName } from '../sound/sounds.ts';

/** What a transfer sounds like, by where its cards went. */
export function soundOf({ piles, moved }: Snapshot): SoundName {
  const [landing, ...others] = piles.filter((pile) => pile.cards.some((card) => moved.includes(card.id)));
  if (others.length > 1 || landing?.role === 'stock') return moved.length > 1 ? 'deal' : 'flip';
  if (landing?.role === 'foundation') return 'home';
  return landing?.role === 'waste' ? 'flip' : 'place';
}
