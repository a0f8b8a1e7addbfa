/** The loading screen's script bundles this file by itself, so it imports nothing. */
export const loading = {
  busy: 'Opening the parlour…',
  slow: 'This is taking longer than usual.',
  failed: 'The parlour could not be opened. Check your connection, and try again.',
  needsServer: 'This part of the parlour could not be fetched. Check your connection, and try again.',
  tryAgain: 'Try again',
};
