import { MAX_DEAL } from '../../shared/solitaire/engine/deck.ts';

/** Deals chosen by chance stay short enough to say aloud. */
const RANDOM_DEALS = 1_000_000;

export const randomDeal = (): number => 1 + Math.floor(Math.random() * RANDOM_DEALS);

export function parseDeal(typed: string): number | null {
  const digits = typed.normalize('NFKC').trim();
  const deal = /^\d+$/.test(digits) ? Number(digits) : 0;
  return deal >= 1 && deal <= MAX_DEAL ? deal : null;
}
