import { plural } from './common.ts';

export const menu = {
  back: 'Parlour',
  heading: 'Solitaire Pack',
  signedInAs: 'Logged in as ',
  riddler: 'Riddler',
  statistics: 'Statistics',

  search: (games: number): string => `Search ${plural(games, 'game')}`,
  show: 'Show',
  all: (games: number): string => `All ${games}`,
  favourites: 'Favourites',
  mine: (games: number): string => `Mine ${games}`,
  toContinue: (games: number): string => `In progress ${games}`,
  games: 'Games',
  shown: (games: number): string => plural(games, 'game'),
  noMatch: (query: string): string => `The cat has looked on every shelf, and found no “${query}”.`,
  empty: {
    favourites: 'No favourites yet. Press the star on a game to keep it here.',
    unfinished: 'No game is waiting. Any that you leave unfinished will be kept here.',
    mine: 'Games that you write in the Workshop are kept here.',
    family: 'This shelf is empty.',
  },
  showAll: 'Show all games',

  difficulty: { 1: 'Gentle', 2: 'Middling', 3: 'Hard' },
  favourite: (game: string): string => `Favourite: ${game}`,
  notStored: 'This browser could not store your favourites. They last until you close the page.',
  inProgress: 'In progress',
  own: 'Mine',
  workshop: 'Workshop',
  invent: 'Invent a game of your own',
  inventAbout: 'Ten minutes and a little JavaScript will put it on these shelves. Or open one that a friend sent you.',
  openWorkshop: 'Open the Workshop',

  waiting: 'Your table is waiting',
  continueGame: 'Continue game',
  moreWaiting: (games: number): string => `${games} more`,
  deal: (deal: number): string => `Deal ${deal}`,
  position: 'Set position',
  copy: (copy: number, copies: number): string => `Copy ${copy} of ${copies}`,
  moves: (moves: number): string => plural(moves, 'move'),
  together: (parts: readonly (string | false)[]): string => parts.filter(Boolean).join(' · '),
  lastPlayed: (time: number): string =>
    new Date(time).toLocaleString('en-GB', { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' }),
};
