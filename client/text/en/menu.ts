import { plural } from './common.ts';

export const menu = {
  back: 'Parlour',
  heading: 'Solitaire Pack',
  signedInAs: 'Signed in as ',
  games: 'Games',
  waiting: 'Your table is waiting',
  progress: (moves: number, time: string): string => `${plural(moves, 'move')} · ${time}`,
  continueGame: 'Continue game',
};
