const PHRASES = [
  'Completions',
  'Selection deleted',
  'Go to line',
  'go',
  'Find',
  'Replace',
  'next',
  'previous',
  'all',
  'match case',
  'regexp',
  'by word',
  'replace',
  'replace all',
  'close',
  'current match',
  'on line',
  'replaced $ matches',
  'replaced match on line $',
] as const;

/** CodeMirror looks its words up by their English. */
export const codeMirror = Object.fromEntries(PHRASES.map((phrase) => [phrase, phrase])) as Record<
  (typeof PHRASES)[number],
  string
>;
