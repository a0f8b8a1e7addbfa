// All that undo and a save must bring back, and the words for how two such states differ.
import type { Translated } from '../../text.ts';
import { cardCode } from '../engine/card.ts';
import type { Game } from '../engine/game.ts';
import { formatMove } from '../engine/move.ts';
import { faultIn, some } from './finding.ts';

export function likenessOf(game: Game) {
  const { allPiles, allCounters, seed } = game.table;
  return {
    piles: new Map(
      allPiles.map(({ id, x, y, cards }) => [id, `${x} ${y} ${cards.map((card) => cardCode(card) + card.id)}`]),
    ),
    numbers: new Map(allCounters.map(({ name, value }) => [name, value])),
    seed,
    won: Boolean(game.won),
    legal: game.legalMoves().map(formatMove),
  };
}
export type Likeness = ReturnType<typeof likenessOf>;

const unlike = <Value>(a: ReadonlyMap<string, Value>, b: ReadonlyMap<string, Value>): string[] =>
  [...new Set([...a.keys(), ...b.keys()])].filter((key) => a.get(key) !== b.get(key));

function describe(expected: Likeness, actual: Likeness): Translated | null {
  const piles = unlike(expected.piles, actual.piles);
  if (piles.length > 0)
    return { en: `the table is different at ${some(piles).en}`, ja: `${some(piles).ja} の状態が違っています` };
  const [name] = unlike(expected.numbers, actual.numbers);
  if (name) {
    const [is, should] = [actual.numbers.get(name), expected.numbers.get(name)];
    return {
      en: `"${name}" is ${is} where it should be ${should}`,
      ja: `${should} のはずの "${name}" が ${is} になっています`,
    };
  }
  if (expected.seed !== actual.seed)
    return { en: 'the next shuffle would come out differently', ja: '次のシャッフルの結果が変わってしまいます' };
  if (expected.won !== actual.won) {
    return actual.won
      ? { en: 'the game is won too soon', ja: 'クリアになるのが早すぎます' }
      : { en: 'the game is no longer won', ja: 'クリアではなくなっています' };
  }
  return describeLegal(expected.legal, actual.legal);
}

export function describeLegal(expected: readonly string[], actual: readonly string[]): Translated | null {
  if (expected.join() === actual.join()) return null;
  const gone = expected.find((move) => !actual.includes(move));
  const gained = actual.find((move) => !expected.includes(move));
  if (gone) return { en: `the move ${gone} is no longer legal`, ja: `${gone} の手ができなくなっています` };
  return gained ? { en: `the move ${gained} has become legal`, ja: `${gained} の手ができるようになっています` } : null;
}

/** How the game that `reach` returns differs from what is expected, if it does. An error on the way is a difference. */
export function differenceFrom(expected: Likeness, reach: () => Game): Translated | null {
  try {
    return describe(expected, likenessOf(reach()));
  } catch (error) {
    const { message } = faultIn(error);
    return { en: `it goes wrong: ${message.en}`, ja: `エラーになります：${message.ja}` };
  }
}
