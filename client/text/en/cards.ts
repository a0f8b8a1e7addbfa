import type { Role, Suit } from '../../../shared/solitaire/engine/api.ts';
import { plural } from './common.ts';

const RANKS = ['Ace', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King'];
const SUITS: Record<Suit, string> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const ROLES: Record<Role, string> = {
  tableau: 'Pile',
  foundation: 'Foundation',
  cell: 'Cell',
  stock: 'Stock',
  waste: 'Waste',
  reserve: 'Reserve',
};

export const cards = {
  table: 'Card table',
  card: (rank: number, suit: Suit): string => `${RANKS[rank - 1]} of ${SUITS[suit]}`,
  run: (card: string, riders: number): string => (riders > 0 ? `${card} with ${plural(riders, 'card')} on it` : card),
  pile: (role: Role, number: number | null): string => (number === null ? ROLES[role] : `${ROLES[role]} ${number}`),
  pileSummary(pile: string, size: number, faceDown: number): string {
    if (size === 0) return `${pile}, empty`;
    return `${pile}, ${plural(size, 'card')}${faceDown > 0 ? `, ${faceDown} face down` : ''}`;
  },
  moved: (run: string, pile: string): string => `${run} to ${pile}.`,
  turnedUp: (names: string[], pile: string): string => `${pile} shows ${names.join(', ')}.`,
  selected: (run: string, piles: string[]): string => `Holding the ${run}. It can go to ${piles.join(', ')}.`,
  nowhere: (run: string): string => `There is no good place for the ${run}.`,
  many: (count: number): string => plural(count, 'card'),
  rearranged: 'The other cards have moved.',
  whichOne: 'It fits more than one place. Which shall it be?',
  canFinish: 'Press F to finish.',
  undone: 'Undone.',
  redone: 'Redone.',
};
