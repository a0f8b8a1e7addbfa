// The engine's message catalogue: why a move is refused, in words for the player.
import type { Text } from '../../text.ts';

export const reasons = {
  noSuchPile: (id: string): Text => `There is no pile named ${id}.`,
  tooFewCards: 'That pile does not have that many cards.',
  samePile: 'Those cards are there already.',
  faceDown: 'Face-down cards stay where they are.',
  cannotGrab: 'Cards cannot be taken from there.',
  cannotDrop: 'Cards cannot be put there.',
  cannotTap: 'There is nothing to do there.',
  gameWon: 'The game is already won.',

  topCardOnly: 'Only the top card can move.',
  oneAtATime: 'Only one card at a time can go there.',
  notARun: 'Those cards are not in sequence, so they cannot move together.',
  occupied: 'A cell holds only one card.',
  needsAce: 'A foundation starts with an Ace.',
  needsKing: 'Only a King can fill an empty column.',
  downAlternating: 'Build down, in alternating colours.',
  downInSuit: 'Build down, in the same suit.',
  downAnySuit: 'Build down, a rank at a time, in any suit.',
  nextRank: 'Play a card that is one rank higher or lower.',
  neverFilled: 'An empty pile stays empty in this game.',
  covered: 'That card is still covered.',
  upInSuit: 'A foundation is built up in one suit, a rank at a time.',
  runTooLong: (limit: number): Text =>
    `There is only room to move ${limit === 1 ? 'one card' : `${limit} cards`} at a time.`,
  stockSpent: 'There are no cards left to draw.',
  noRedeals: 'There are no redeals left.',
} satisfies Record<string, Text | ((...details: never[]) => Text)>;

export const tapLabels = {
  draw: 'Draw',
  dealRow: 'Deal a row',
  reshuffle: (left: number): Text => `Redeal, ${left} left`,
  redeal: 'Turn the waste over',
} satisfies Record<string, Text | ((...details: never[]) => Text)>;
