/**
 * Fetches the list of the typeface's slices, which is 30 kB, once a name or a riddle has a letter that the parlour's own
 * words lack. The browser tells of that by loading the tripwire in `ja/font.css`, a face that claims all such letters.
 */
export function watchForOtherLetters(): void {
  const tripwire = [...document.fonts].find(({ family }) => family.includes('Kiwi Maru Japanese'));
  tripwire?.loaded.then(fetchOtherLetters).catch(() => {});
}

/** An English page has no tripwire, so it asks outright. If the list cannot be had, the system's typeface stands in. */
export function fetchOtherLetters(): void {
  import('./other-letters.css').catch(() => {});
}
