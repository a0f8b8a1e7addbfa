/** A separator as a person types it, with `\t` for a tab and `\n` for a line end. Undefined leaves it to be detected. */
export const typedSeparator = (typed = ''): string | undefined =>
  typed.replaceAll('\\t', '\t').replaceAll('\\n', '\n') || undefined;
