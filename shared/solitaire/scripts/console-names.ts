// What a console line can name, beside its own variables.
import { inEachLanguage, TextError } from '../../text.ts';
import type { Card, Pile } from '../engine/api.ts';
import { parseCard } from '../engine/card.ts';
import type { Game } from '../engine/game.ts';
import { kit } from '../engine/kit.ts';
import { formatMove, parseMove } from '../engine/move.ts';

/** The names as they stand now. Piles and counters come and go with undo, so these are worked out for each use. */
export function namesOn(game: Game): Map<string, unknown> {
  const { table } = game;
  const groups = new Map<string, Pile[]>();
  for (const pile of table.allPiles) {
    const [, prefix] = /^(.*\D)\d+$/.exec(pile.id) ?? [];
    if (prefix) groups.set(prefix, [...(groups.get(prefix) ?? []), pile]);
  }
  return new Map<string, unknown>([
    ...groups,
    ...table.allCounters.map((counter) => [counter.name, counter] as const),
    ...table.allPiles.map((pile) => [pile.id, pile] as const),
    ...Object.entries({
      table,
      kit,
      options: game.options,
      piles: [...table.allPiles],
      cards: (codes: string) => findCards(game, codes),
      moves: () => game.legalMoves().map(formatMove),
      play: (...moves: string[]) => play(game, moves),
      help: showHelp,
    }),
  ]);
}

export const showHelp = () => showHelp;

/** Naming a card twice finds its twin. */
function findCards({ table }: Game, codes: string): Card[] {
  const left = table.allPiles.flatMap((pile) => pile.cards);
  return String(codes)
    .toUpperCase()
    .split(/[\s,]+/)
    .filter(Boolean)
    .flatMap((code) => {
      const face = parseCard(code.replace(/^10/, 'T'));
      if (!face)
        throw new TextError({
          en: `"${code}" is not a card. Write a rank and a suit, as in cards('AS TH 4D').`,
          ja: `"${code}" はカードではありません。cards('AS TH 4D') のように、数字とスートを書いてください。`,
        });
      const index = left.findIndex(({ rank, suit }) => rank === face.rank && suit === face.suit);
      if (index < 0)
        throw new TextError({
          en: `There is no ${code} left on the table.`,
          ja: `テーブルに ${code} はもうありません。`,
        });
      return left.splice(index, 1);
    });
}

function play(game: Game, moves: string[]): void {
  if (moves.length === 0)
    throw new TextError({
      en: "Name a move, as in play('t1>f1'). moves() lists them.",
      ja: "play('t1>f1') のように手を指定してください。moves() で一覧できます。",
    });
  for (const text of moves.flatMap((turn) => String(turn).trim().split(/\s+/))) {
    const move = parseMove(text);
    if (!move)
      throw new TextError({
        en: `"${text}" is not written like t1>t2, t1>t2*3 or stock.`,
        ja: `"${text}" は、t1>t2、t1>t2*3、stock のような書き方になっていません。`,
      });
    const reason = game.playWithin(move);
    if (reason === null) continue;
    const why = inEachLanguage(reason);
    throw new TextError({ en: `${text} is not allowed. ${why.en}`, ja: `${text} はできません。${why.ja}` });
  }
}
