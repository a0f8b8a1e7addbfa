import { Parser } from 'htmlparser2';

const BREAKS = new Set(['br', 'p', 'div', 'li', 'tr', 'td', 'hr', 'h1', 'h2', 'h3', 'h4']);
const MEDIA = new Set(['img', 'audio', 'video', 'svg', 'object', 'iframe']);
/** Code, and the readings printed above kanji. */
const UNSEEN = new Set(['script', 'style', 'rt', 'rp']);
/** Far more markup than a question of the longest allowed length needs. */
const LONGEST = 30_000;

/** The words that a browser would show. Markup too long to be a question comes back as it is. */
export function htmlToText(html: string): { text: string; hasMedia: boolean } {
  if (html.length > LONGEST || !/[<&]/.test(html)) return { text: html, hasMedia: /<img/i.test(html) };
  let [text, hasMedia, unseen] = ['', false, 0];
  new Parser({
    onopentagname(name) {
      if (UNSEEN.has(name)) unseen++;
      if (MEDIA.has(name)) hasMedia = true;
      if (BREAKS.has(name)) text += '\n';
      // Otherwise 10² would read as 102.
      if (name === 'sup') text += '^';
    },
    onclosetag(name) {
      if (UNSEEN.has(name)) unseen--;
      if (BREAKS.has(name)) text += '\n';
    },
    ontext(words) {
      if (unseen === 0) text += words.replace(/\s+/g, ' ');
    },
  }).end(html);
  const tidy = text.replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' '));
  return { text: tidy.replace(/(?<=\d)\^(?=(st|nd|rd|th)\b)/g, '').trim(), hasMedia };
}
