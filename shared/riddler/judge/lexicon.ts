/** What the judge needs to know of English. Words are in lower case, with no accents or apostrophes. */
export interface Lexicon {
  /** A word or a name in its own right, and so no slip of the fingers. */
  has(word: string): boolean;
  /** Spelt so on only one side of the Atlantic. */
  isRegional(word: string): boolean;
}
