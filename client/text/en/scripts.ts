export const scripts = {
  file: {
    tooLong: (most: number) => `That file is too long. A script can have ${most.toLocaleString('en')} characters.`,
    unreadable: 'That file could not be read.',
    notText: 'That file is not text. Choose a game’s .js file.',
    notUnicode: 'That file’s letters cannot be read. Save it as UTF-8, and open it again.',
    empty: 'That file is empty.',
  },
};
