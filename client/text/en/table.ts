import { plural } from './common.ts';

export const table = {
  toolbar: 'Game controls',
  menu: 'Menu',
  undo: 'Undo',
  redo: 'Redo',
  newDeal: 'New',
  help: 'Rules',
  deal: 'Deal',
  moves: 'Moves',
  time: 'Time',
  score: 'Score',

  newTitle: 'New deal',
  dealNumber: 'Deal number',
  dealNumberHint: 'Leave it empty for a surprise.',
  dealCards: 'Deal',
  restart: 'Restart this deal',
  badDeal: (most: number): string => `A deal is a whole number from 1 to ${most.toLocaleString('en')}.`,

  helpTitle: (game: string): string => `How to play ${game}`,
  controls: 'Drag a card, or tap it to send it to its best place.',
  keys: 'With a keyboard: Tab and the arrow keys move about, Enter picks cards up and puts them down, Z undoes and Y redoes.',

  won: 'You won!',
  wonIn: (moves: number, time: string): string => `${plural(moves, 'move')} in ${time}`,
  playAgain: 'Deal again',

  cannotOpen: 'That table is not here',
  noSuchGame: (id: string): string => `There is no game called “${id}”.`,
  badOption: (name: string, value: string): string => `This game cannot be played with “${name}” set to “${value}”.`,
  seeGames: 'See the games',
  saveDamaged: 'Your saved game would not open, so here is a fresh deal.',
  cannotSave: 'This browser’s storage is full or blocked. You can play on, but this game is not being saved.',
};
