// One pile as a few lines of text: its name, its cards and its badge.
import type { Mark, Suit } from '../../../shared/solitaire/engine/api.ts';
import type { CardView, PileView } from '../../../shared/solitaire/engine/snapshot.ts';
import { inLanguage } from '../../../shared/text.ts';
import type { Colour } from './ink.ts';

export interface Word {
  readonly text: string;
  readonly colour?: Colour;
}

/** Lines of words, with a space between each two. */
export type Block = readonly (readonly Word[])[];

const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const PIPS: Record<Suit, string> = { C: '♣', D: '♦', H: '♥', S: '♠' };
const SIGNS: Record<Exclude<Mark, number>, string> = { redeal: '↻', spent: '×', paw: ' ', none: ' ' };
const LONGEST_BADGE = 8;

export const cardName = ({ rank, suit }: CardView): string => `${RANKS[rank - 1]}${PIPS[suit]}`;

function cardWord(card: CardView): Word {
  if (!card.faceUp) return { text: '▒▒', colour: 'dim' };
  return { text: cardName(card), colour: card.suit === 'D' || card.suit === 'H' ? 'red' : 'bold' };
}

function slotWord({ mark }: PileView): Word {
  const sign = typeof mark === 'number' ? RANKS[mark - 1] : mark && SIGNS[mark];
  return { text: `[${sign ?? ' '}]`, colour: 'dim' };
}

/** A fan to the right goes on to a new line after `perLine` cards. */
export function blockOf(pile: PileView, perLine: number): Block {
  const fanned = pile.fan === 'none' ? 1 : Math.max(1, pile.show ?? pile.cards.length);
  const cards = pile.cards.length > 0 ? pile.cards.slice(-fanned).map(cardWord) : [slotWord(pile)];
  const each = pile.fan === 'right' ? perLine : 1;
  const lines = Array.from({ length: Math.ceil(cards.length / each) }, (_, i) => cards.slice(i * each, (i + 1) * each));
  const badge = pile.badge === null ? [] : [`(${inLanguage(pile.badge).slice(0, LONGEST_BADGE)})`];
  const aside = (text: string): Word[] => [{ text, colour: 'dim' }];
  return [aside(pile.id), ...lines, ...badge.map(aside)];
}

export const lengthOf = (line: readonly Word[]): number => line.map(({ text }) => text).join(' ').length;
