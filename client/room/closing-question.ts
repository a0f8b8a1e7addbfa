/** A full stop that is not an initial's or a title's, or any other end of a sentence, and then one short question. */
const CLOSING = /(?:(?<!\b\p{Lu}\p{L}{0,2})\.\s+|[!…]\s+|[。！]\s*)([^.!?。！？]{1,50}[?？])$/u;

/** Parts a riddle into its clues and the "What am I?" that ends it, if one does. Together they are the whole. */
export function splitClosingQuestion(riddle: string): [clues: string, closing: string] {
  const closing = CLOSING.exec(riddle)?.[1] ?? '';
  return [riddle.slice(0, riddle.length - closing.length), closing];
}
