import { commands } from './commands.ts';

type Row = [term: string, meaning: string];

export const OWN_RIGHTS = 'A local file runs with your own rights, like any program: use only files that you trust.';

const OPTIONS: Row[] = [
  ['--lan', 'Let other devices on the network reach the parlour.'],
  ['--option NAME=VALUE', 'Choose an option for play, such as draw=3.'],
  ['--help', 'Show this text.'],
  ['--version', 'Show the version.'],
];

const SETTINGS: Row[] = [
  ['PORT', 'The port to listen on (3000). 0 picks a free one.'],
  ['HOST', 'The address to listen on (127.0.0.1).'],
  ['DATA_DIR', 'The folder for the database (data in a checkout, otherwise ~/.neko-parlour).'],
  ['LOG_LEVEL', 'silent, error, warn (the default), info or debug.'],
];

export function helpText(): string {
  const sections: [title: string, rows: Row[]][] = [
    ['Commands', Object.entries(commands).map(([name, { usage, summary }]) => [`${name} ${usage}`, summary])],
    ['Options', OPTIONS],
    ['Environment', SETTINGS],
  ];
  const width = Math.max(...sections.flatMap(([, rows]) => rows.map(([term]) => term.length)));
  const line = ([term, meaning]: Row) => `  ${term.padEnd(width)}  ${meaning}`;
  const blocks = sections.map(([title, rows]) => [`${title}:`, ...rows.map(line)].join('\n'));
  return ['Usage: neko-parlour [command] [options]', ...blocks, `For play and check: ${OWN_RIGHTS}`].join('\n\n');
}
