export const count = (number: number): string => number.toLocaleString('en');
export const counted = (number: number, one: string): string => `${count(number)} ${one}${number === 1 ? '' : 's'}`;

export const packs = {
  heading: 'Question packs',
  back: (room?: string) => (room ? `Room ${room}` : 'Menu'),
  ownQuestions: 'Use your own questions',
  needsAccount:
    'Your questions are kept in your account, where only you can see them. It takes a name and a password. Your players need no account.',
  logIn: 'Log in or create an account',
  howToStart: 'Bring a spreadsheet or a Kahoot, Quizlet, Anki or Moodle file, or write them here.',
  import: 'Import questions',
  create: 'New pack',
  yours: 'Your packs',
  builtIn: 'Built in',
  loading: 'Fetching the packs…',
  size: (riddles: number, levels: number) => `${counted(riddles, 'question')} in ${counted(levels, 'level')}`,
  untitled: 'Untitled pack',
  unsavedChanges: 'Unsaved changes',
  neverSaved: 'Not saved yet',
  host: (room?: string): string => (room ? 'Play in your room' : 'Host'),
  edit: 'Edit',
  copy: 'Copy',
  export: 'Export',
  delete: 'Delete',
  copyOf: (title: string) => `${title} (copy)`,
  saved: (title: string) => `“${title}” is ready to host.`,
  deleted: (title: string) => `“${title}” is deleted.`,
  sure: 'Delete this pack?',
  forGood: (title: string) => `“${title}” will be gone for good. A room that has it already plays on.`,
  pager: {
    page: 'Page',
    previous: 'Previous page',
    next: 'Next page',
    range: (first: number, last: number, of: number) => `${count(first)}–${count(last)} of ${count(of)}`,
  },
};
