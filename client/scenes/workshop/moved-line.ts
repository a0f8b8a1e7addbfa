/** Where a line of `before` is in `now`: the nearest that reads the same. Undefined if it has been rewritten. */
export function movedLine(line: number, before: string, now: string): number | undefined {
  const wanted = before.split('\n')[line - 1];
  const alike = now.split('\n').flatMap((each, index) => (each === wanted ? [index + 1] : []));
  return alike.sort((a, b) => Math.abs(a - line) - Math.abs(b - line))[0];
}
