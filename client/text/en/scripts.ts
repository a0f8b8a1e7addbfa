import type { Misfit } from '../../saves/misfit.ts';
import { sandbox } from './sandbox.ts';

export const scripts = {
  untitled: 'Untitled game',
  notRun: 'Not run yet',
  notYours:
    'That game is a script which you do not have. It may have been deleted, or be in an account that is not logged in here. A friend can send you theirs as a .js file, to open in the Workshop.',

  edit: 'Edit script',
  export: 'Export script',
  exportMoves: 'Export moves',
  console: 'Open in the console',
  dismiss: 'Dismiss',
  cannotRun: (game: string): string => `${game} will not run`,
  nothingLost: 'Your script and your saved games are safe.',
  standsAsBefore: 'Your game stands as it did before.',

  changed: 'Your saved game no longer fits its script',
  saveKept: 'Change the script back, and the game resumes. A new deal discards it.',
  playOnHint: 'Or play on as the cards now fall, which will not count.',
  doesNotCount: 'This game was not played from its deal as it now is, so it will not count in your statistics.',
  newDeal: 'New deal',
  playOn: 'Play on',
  cannotWatch: 'That game no longer fits its script.',
  misfit(misfit: Misfit): string {
    switch (misfit.is) {
      case 'rules':
        return `It was played under version ${misfit.had} of the rules, and the script now says “rules: ${misfit.has}”.`;
      case 'option':
        return `It was played with the option “${misfit.name}”, which the script no longer has.`;
      case 'choice':
        return `It was played with “${misfit.name}” set to “${misfit.value}”, which the script no longer offers.`;
      case 'move':
        return misfit.detail;
      case 'fault':
        return sandbox.failed(misfit.fault);
      case 'cards':
        return 'Its moves are all still legal, but the script now deals or moves the cards differently, so they lead to another position.';
    }
  },

  file: {
    tooLong: (most: number) => `That file is too long. A script can have ${most.toLocaleString('en')} characters.`,
    unreadable: 'That file could not be read.',
    notText: 'That file is not text. Choose a game’s .js file.',
    notUnicode: 'That file’s letters cannot be read. Save it as UTF-8, and open it again.',
    empty: 'That file is empty.',
  },
};
