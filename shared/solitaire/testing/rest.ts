import { faceCode } from '../engine/card.ts';
import { newDeck } from '../engine/deck.ts';

/** Adds every card that `piles` leaves out to the bottom of the pile `rest`, so a test names only what matters. */
export function withRest(piles: Record<string, string>, rest: string, { faceUp = false, deck = {} } = {}) {
  const left = newDeck(deck).map(faceCode);
  for (const code of Object.values(piles).join(' ').toUpperCase().split(' ').filter(Boolean)) {
    if (!left.includes(code)) throw new Error(`The test uses ${code} too often.`);
    left.splice(left.indexOf(code), 1);
  }
  const cards = faceUp ? left.join(' ') : left.join(' ').toLowerCase();
  return { ...piles, [rest]: `${cards} ${piles[rest] ?? ''}`.trim() };
}
