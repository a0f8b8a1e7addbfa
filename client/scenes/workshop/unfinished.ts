const COMMENTS_AND_STRINGS = /\/\/.*|\/\*[\s\S]*?\*\/|(['"])(?:\\.|(?!\1).)*\1|`(?:\\.|[^`\\])*`|\\./g;

/** Whether a bracket or a template is still open, so that Enter should start another row rather than run the line. */
export function isUnfinished(line: string): boolean {
  const code = line.replace(COMMENTS_AND_STRINGS, '');
  const count = (marks: RegExp): number => code.match(marks)?.length ?? 0;
  return code.includes('`') || count(/[([{]/g) > count(/[)\]}]/g);
}
