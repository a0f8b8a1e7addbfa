export const workshop = {
  heading: 'Workshop',
  loading: 'Opening the Workshop…',
  cannotLoad: 'The Workshop could not be fetched. Check your connection, and try again.',
  tryAgain: 'Try again',
  parts: { table: 'Table', console: 'Console', editor: 'Editor', guide: 'Guide' },

  dealing: 'Dealing…',
  doesNotCount: 'Nothing here counts in statistics.',
  onTable: (game: string): string => `On the table: ${game}`,
  tableUnkept: 'This game cannot be stored, so a reload will not bring it back.',

  console: {
    subject: 'On the table',
    emptyTable: 'Empty table',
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
};
