export interface Command {
  /** What may follow the command's name. */
  usage: string;
  summary: string;
  /** Lines for a help page of its own. */
  details?: string[];
  /** `run` resolves to the exit status. It may throw a `Failure`, or let an error from `util.parseArgs` through. */
  load(): Promise<{ run(args: string[]): Promise<number> }>;
}

const PASSWORDS = [
  'It makes up a password and prints it. With --password-stdin it reads one from standard input instead.',
  'Servers may be running.',
];
const REPLACING = 'It refuses to overwrite data unless given --replace. If it fails, nothing is changed.';

export const DEFAULT_COMMAND = 'serve';

/** Each command is loaded only when it runs, so none pays for another's libraries. */
export const commands: Record<string, Command> = {
  serve: { usage: '[--lan]', summary: 'Run the parlour (the default).', load: () => import('./serve.ts') },
  'add-account': {
    usage: 'NAME [--password-stdin]',
    summary: 'Create an account, even while registration is closed.',
    details: PASSWORDS,
    load: async () => (await import('./set-password.ts')).addAccount,
  },
  'reset-password': {
    usage: 'NAME [--password-stdin]',
    summary: 'Give an account a new password, and log it out everywhere.',
    details: PASSWORDS,
    load: async () => (await import('./set-password.ts')).resetPassword,
  },
  backup: {
    usage: 'FILE|FOLDER',
    summary: 'Write the whole parlour to one new file.',
    details: ['In a folder, the file is named after the time. No file is ever overwritten.', 'Servers may be running.'],
    load: async () => (await import('./backups.ts')).backup,
  },
  restore: {
    usage: 'FILE [--replace]',
    summary: 'Put a backup back, into either kind of database.',
    details: [REPLACING, 'Stop every server first.'],
    load: async () => (await import('./backups.ts')).restore,
  },
  'copy-to-postgres': {
    usage: '[--replace]',
    summary: 'Copy the SQLite parlour in DATA_DIR into DATABASE_URL.',
    details: [REPLACING, 'Stop every server first.'],
    load: async () => (await import('./backups.ts')).copyToPostgres,
  },
  games: { usage: '', summary: 'List the solitaire games.', load: () => import('./games.ts') },
  play: {
    usage: 'GAME [DEAL]',
    summary: 'Play a bundled game, or a .js file, in the terminal.',
    load: () => import('./play.ts'),
  },
  check: {
    usage: 'GAME',
    summary: 'Run the conformance suite on a .js file, or a bundled game.',
    load: () => import('./check.ts'),
  },
  replay: {
    usage: '[FILE]',
    summary: 'Replay records, one JSON line each, and print the positions reached.',
    load: () => import('./replay.ts'),
  },
  solve: {
    usage: '[--time MS] [FILE]',
    summary: 'Solve records, one JSON line each: winnable (with the moves), unwinnable or unknown.',
    load: () => import('./solve.ts'),
  },
  pack: {
    usage: 'FILE',
    summary: 'Read a question file, and print it as a pack in JSON.',
    load: () => import('./pack.ts'),
  },
  judge: { usage: '[FILE]', summary: 'Judge typed answers, one JSON line each.', load: () => import('./judge.ts') },
};
