// Reads a move as a person types it. Record notation always means what it means in a record, where that is legal.
import { bestPlace } from '../../../shared/solitaire/advice/best-place.ts';
import { faceCode } from '../../../shared/solitaire/engine/card.ts';
import type { Update } from '../../../shared/solitaire/engine/dealer.ts';
import { type Drop, formatMove, type Move } from '../../../shared/solitaire/engine/move.ts';
import type { PileView } from '../../../shared/solitaire/engine/snapshot.ts';

/** A move may still be illegal: the dealer has the reason. So it has for cards with nowhere to go. */
export type Reading =
  | { readonly kind: 'move'; readonly move: Move }
  | { readonly kind: 'nowhere'; readonly pile: string; readonly count: number }
  | { readonly kind: 'unclear'; readonly why: string };

/** A pile that a word may mean. If the word was a card, `count` takes it and all that lie on it. */
interface Meant {
  readonly pile: PileView;
  readonly count?: number;
}

const SUITS: Readonly<Record<string, string>> = { '♣': 'C', '♦': 'D', '♥': 'H', '♠': 'S' };

/** A pile's name, else a card in sight, else the start of some piles' names: `w` for the waste, `f` for any foundation. */
function meanings(word: string, piles: readonly PileView[]): Meant[] {
  const lower = word.toLowerCase();
  const named = piles.find(({ id }) => id === word) ?? piles.find(({ id }) => id.toLowerCase() === lower);
  if (named) return [{ pile: named }];
  const code = word
    .toUpperCase()
    .replace(/^10/, 'T')
    .replace(/[♣♦♥♠]/, (pip) => SUITS[pip] ?? pip);
  const cards = piles.flatMap((pile) => {
    const inSight = pile.fan === 'none' ? 1 : (pile.show ?? pile.cards.length);
    return pile.cards
      .toReversed()
      .flatMap((card, depth) =>
        depth < inSight && card.faceUp && faceCode(card) === code ? [{ pile, count: depth + 1 }] : [],
      );
  });
  if (cards.length > 0 || /\d/.test(word)) return cards;
  return piles.filter(({ id }) => id.toLowerCase().startsWith(lower)).map((pile) => ({ pile }));
}

const unclear = (why: string): Reading => ({ kind: 'unclear', why });
const chosen = (move: Move): Reading => ({ kind: 'move', move });
const whichOf = (moves: readonly Move[]): Reading => unclear(`Which one? ${moves.map(formatMove).join('  ')}`);

export function readMove(text: string, update: Update): Reading {
  const [, fromWord, toWord, howMany] =
    /^([^\s>*]+)(?:(?:\s*>\s*|\s+(?:to\s+)?)([^\s>*]+)(?:[\s*]+([1-9]\d{0,2}))?)?$/.exec(text) ?? [];
  if (!fromWord) return unclear('Write a move like t1 f1, t1>t2*3 or stock. Type help for more.');
  const sources = meanings(fromWord, update.now.piles).map((meant) =>
    howMany ? { ...meant, count: Number(howMany) } : meant,
  );
  const targets = toWord ? meanings(toWord, update.now.piles).map(({ pile }) => pile.id) : [];
  const [source] = sources;
  if (!source) return unclear(`"${fromWord}" is no pile, card in sight or command. Type help for more.`);
  if (toWord && targets.length === 0) return unclear(`"${toWord}" is no pile or card in sight.`);

  const drops = update.legal
    .filter((move) => move.kind === 'drop')
    .filter((drop) => sources.some(({ pile, count = drop.count }) => pile.id === drop.from && count === drop.count))
    .filter((drop) => !toWord || targets.includes(drop.to))
    .sort((a, b) => (text.includes('>') ? a.count - b.count : b.count - a.count));
  if (new Set(drops.map((drop) => drop.from)).size > 1) return whichOf(drops);
  const count = source.count ?? update.grabs[source.pile.id]?.[0] ?? 1;
  const [to] = targets;
  if (to) return chosen(drops[0] ?? { kind: 'drop', from: source.pile.id, to, count });

  const pile = sources.find((meant) => meant.pile.id === drops[0]?.from)?.pile ?? source.pile;
  const tap = source.count === undefined && pile.tap !== null && ({ kind: 'tap', pile: pile.id } as const);
  if (tap && (drops.length === 0 || update.legal.map(formatMove).includes(pile.id))) return chosen(tap);
  return bestOf(pile, drops, update) ?? { kind: 'nowhere', pile: pile.id, count };
}

/** What a tap does at the table: home before all else, then the longest run. An empty place fetches its card. */
function bestOf(pile: PileView, drops: readonly Drop[], { now, legal }: Update): Reading | undefined {
  const choices = pile.cards.length > 0 ? drops : legal.filter((move) => move.kind === 'drop' && move.to === pile.id);
  const isHome = ({ to }: Drop) => Number(now.piles.find(({ id }) => id === to)?.role === 'foundation');
  const [best] = drops
    .flatMap(({ count }) => bestPlace(now, legal, pile.id, count) ?? [])
    .sort((a, b) => isHome(b) - isHome(a) || b.count - a.count);
  if (choices.length > 1 && (pile.asks || !best)) return whichOf(choices);
  const move = best ?? choices[0];
  return move && chosen(move);
}
