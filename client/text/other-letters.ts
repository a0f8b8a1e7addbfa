/**
 * Fetches the list of the typeface's slices, which is 30 kB, once a name or a riddle has a letter that the parlour's own
 * words lack. The browser tells of that by loading the tripwire in `ja/font.css`, a face that claims all such letters.
 */
export function watchForOtherLetters(): void {
  const tripwire = [...document.fonts].find(({ family }) => family.includes('Kiwi Maru Japanese'));
  tripwire?.loaded
    .then(() => import('./other-letters.css'))
    // The system's own typeface stands in.
    .catch(() => {});
}
