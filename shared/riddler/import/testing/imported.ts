import { importPack } from '../import-pack.ts';

export const utf8 = (text: string) => new TextEncoder().encode(text);

/** An import that must succeed, with its parts in forms that are easy to compare. */
export function imported(input, options = {}) {
  const result = importPack(input, options);
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result)}`);
  const riddles = result.pack.levels.flatMap((level) => level.riddles.map(({ id: _, ...riddle }) => riddle));
  return {
    ...result,
    riddles,
    pairs: riddles.map(({ question, answers }) => [question, ...answers]),
    skips: result.skipped.map(({ line, reason }) => `${line} ${reason.code}`),
  };
}

export function refusalOf(input, options = {}) {
  const result = importPack(input, options);
  return result.ok ? undefined : result.refusal;
}
