import { plural } from './common.ts';

export const counsel = {
  label: 'The cat says',
  offers: {
    more: 'More help',
    showMe: 'Show me',
    canIWin: 'Can I still win?',
    goBack: 'Back to the last winnable position',
    longer: 'Think longer',
    stop: 'Stop',
    cancel: 'Cancel',
    anyDeal: 'Deal any',
  },

  // A move, as the middle of a sentence.
  tap: (pile: string): string => `tapping the ${pile.toLowerCase()}`,
  drop: (card: string, where: string): string => `the ${card} ${where}`,
  onCard: (card: string): string => `on the ${card}`,
  onPile: (pile: string): string => `on ${pile.replace(/^The /, 'the ')}`,
  places: {
    foundation: 'on a foundation',
    cell: 'in a free cell',
    tableau: 'in an empty place',
    stock: 'on the stock',
    waste: 'on the waste',
    reserve: 'in the reserve',
  },
  route: (from: string, to: string): string => `${from} to ${to}.`,

  thinking: 'Let me think…',
  winning: (move: string): string => `Try ${move}. It leads to a win.`,
  guess: (move: string): string => `Perhaps ${move}? It is only a guess.`,
  onlyMove: (move: string): string => `The only move is ${move}.`,
  nothingUseful: 'I can see nothing useful left.',
  noIdea: 'I cannot think of a move just now.',
  whatHelp: 'How can I help?',
  showing: 'Here is a way to win.',
  yes: 'Yes, this game can still be won.',
  no: 'No, there is no way to win from here.',
  never: 'This deal could never be won. It is not your fault.',
  unsure: 'I could not tell. I found no way to win, but there may be one.',
  noneFound: 'I found no earlier position that can be won, but there may be one.',
  wentBack: (turns: number): string => `I took back ${plural(turns, 'move')}. You can win from here.`,
  lostBy: (move: string | null): string => `The move that lost was ${move ?? 'the next one'}.`,
  maybeLater: 'I could not tell whether the next move lost, or a later one.',

  winnableOnly: 'Winnable deals only',
  mayTakeLong: 'In this game, finding one may take up to ten seconds.',
  finding: 'Looking for a winnable deal…',
  ordinaryDeal: 'I found no winnable deal in time, so this is an ordinary one.',
  withHelp: 'With help from the cat',
};
