// What a console line can name, beside its own variables.
import { inLanguage } from '../../text.ts';
import type { Card, Pile } from '../engine/api.ts';
import { parseCard } from '../engine/card.ts';
import type { Game } from '../engine/game.ts';
import { kit } from '../engine/kit.ts';
import { formatMove, parseMove } from '../engine/move.ts';

/** Its columns fit the narrowest phone, which shows 33 characters. */
export const CONSOLE_HELP = `Each line is JavaScript, and one turn that Undo takes back.

table, kit      as in create()
stock, t1, f1   a pile, by its id
t               [t1, t2, …]
piles           every pile
cards('AS KH')  those cards
moves()         the legal moves
play('t1>f1')   plays a move

const pile = table.pile('mine', { fan: 'down', ...kit.free })
pile.x = 3
table.transfer({ cards: stock.cards.slice(-3), to: pile, faceUp: true })
table.transfer({ cards: cards('AS AH'), to: pile }, { cards: [pile.top], to: stock })`;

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
      if (!face) throw new Error(`"${code}" is not a card. Write a rank and a suit, as in cards('AS TH 4D').`);
      const index = left.findIndex(({ rank, suit }) => rank === face.rank && suit === face.suit);
      if (index < 0) throw new Error(`There is no ${code} left on the table.`);
      return left.splice(index, 1);
    });
}

function play(game: Game, moves: string[]): void {
  if (moves.length === 0) throw new Error("Name a move, as in play('t1>f1'). moves() lists them.");
  for (const text of moves.flatMap((turn) => String(turn).trim().split(/\s+/))) {
    const move = parseMove(text);
    if (!move) throw new Error(`"${text}" is not written like t1>t2, t1>t2*3 or stock.`);
    const reason = game.playWithin(move);
    if (reason !== null) throw new Error(`${text} is not allowed. ${inLanguage(reason)}`);
  }
}
