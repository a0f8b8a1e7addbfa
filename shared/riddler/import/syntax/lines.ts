export interface Line {
  line: number;
  text: string;
}

/** The parts between separators, each with the line on which it starts. */
export function* partsOf(text: string, separator = '\n'): Generator<Line> {
  const lineAt = lineCounter(text);
  for (let start = 0; start <= text.length; ) {
    const found = text.indexOf(separator, start);
    const part = text.slice(start, found < 0 ? undefined : found);
    yield { line: lineAt(start + Math.max(0, part.search(/\S/))), text: part };
    start += part.length + separator.length;
  }
}

/** Gives the line of each offset. Offsets must come in rising order. */
export function lineCounter(text: string, firstLine = 1): (offset: number) => number {
  let line = firstLine;
  let end = text.indexOf('\n');
  return (offset) => {
    for (; end >= 0 && end < offset; end = text.indexOf('\n', end + 1)) line++;
    return line;
  };
}
