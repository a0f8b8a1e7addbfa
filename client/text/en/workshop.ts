import { plural } from './common.ts';

export const workshop = {
  heading: 'Workshop',
  loading: 'Opening the Workshop…',
  cannotLoad: 'The Workshop could not be fetched. Check your connection, and try again.',
  tabs: 'Parts of the Workshop',
  parts: { table: 'Table', console: 'Console', editor: 'Editor', guide: 'Guide' },

  dealing: 'Dealing…',
  doesNotCount: 'Not counted in statistics',
  onTable: (game: string): string => `On the table: ${game}`,
  tableLost: 'The game that was on the table could not be brought back.',
  tableUnkept: 'This game cannot be stored, so a reload will not bring it back.',

  console: {
    subject: 'On the table',
    emptyTable: 'Empty table',
    script: (name: string): string => `My script: ${name}`,
    clear: 'Clear',
    log: 'Results',
    welcome:
      'Type a line of JavaScript, and watch the table. Each line is one turn, which Undo takes back. Not sure where to begin? Try the line below.',
    try: 'Try',
    line: 'Console line',
    placeholder: 'Type a line, or help',
    keys: 'Enter runs it, and Shift with Enter starts another row. Up and Down go through earlier lines.',
    offer: (name: string): string => `Tab completes ${name}`,
    earlier: 'Earlier line',
    run: 'Run the line',
  },

  editor: {
    script: 'Script',
    run: 'Run',
    check: 'Check',
    play: 'Play',
    playHint: 'Play it at a full table',
    export: 'Export',
    keys: 'Ctrl+Enter runs it.\nEscape, then Tab, moves on.',
    saved: 'Saved',
    saving: 'Saving…',
    notSaved: 'Not saved',
    notRun: 'Not run',
    line: (line: number): string => `Line ${line}`,
    atRisk: 'This browser’s storage is full or blocked. Export your script, or it will go when this page does.',
    refused: {
      'scripts-full':
        'Your account is full, so this script is on this device only. Delete another, then edit this one.',
      'script-too-long': 'This script is too long for your account, so it is on this device only.',
    },
    tooLong: (most: number): string =>
      `A script can be ${most.toLocaleString('en')} characters long at most, so that was not added.`,
    noSuchScript: 'That script is not here. It may be deleted, or belong to another account or browser.',
    cannotLoad: 'The editor could not be fetched. Check your connection, and reload the page.',
  },

  scripts: {
    heading: 'Scripts',
    begin: 'Invent a game',
    beginHint: 'The template is a whole game in one page of JavaScript. Change a rule, press Run, and play it.',
    template: 'Start from the template',
    openFile: 'Open a .js file',
    borrow: 'Or start from another game',
    bundled: 'Game to copy',
    copy: 'Copy',
    cannotFetch: 'That game could not be fetched. Check your connection, and reload the page.',
    mine: 'My scripts',
    untitled: 'Untitled',
    changed: (at: number): string =>
      `Changed ${new Date(at).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' })}`,
    delete: 'Delete',
    deleteNamed: (name: string): string => `Delete ${name}`,
    deleteTitle: (name: string): string => `Delete “${name}”?`,
    deleteWarning: 'The script and its unfinished games will be gone for good. Export it first to keep a copy.',
  },

  check: {
    heading: 'What Check found',
    checking: 'Playing hundreds of moves, and taking them back…',
    sound: (advice: number): string =>
      advice > 0 ? `Nothing is broken. There ${advice > 1 ? 'are tips' : 'is a tip'} below.` : 'It passes every check.',
    unsound: (failures: number): string => `Check found ${plural(failures, 'problem')}.`,
    all: 'All the checks',
    status: { passed: 'Passed', failed: 'Failed', advice: 'Tip', skipped: 'Not tried' },
    showMe: 'Show me',
    shown: (moves: number, next: string): string =>
      `This is the table after ${moves > 0 ? plural(moves, 'move') : 'the deal'}. ${next}`.trim(),
    tryTap: (pile: string): string => `Now tap ${pile}.`,
    tryDrop: (cards: string, pile: string): string => `Now move ${cards} to ${pile}.`,
  },

  guide: {
    inEnglish: 'This guide is in English only.',
    contents: 'Contents',
    try: 'Open in the editor',
    cannotLoad: 'The guide could not be fetched. Check your connection, and reload the page.',
  },
};
