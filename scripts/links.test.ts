import { existsSync } from 'node:fs';
import { marked } from 'marked';
import { expect, test } from 'vitest';

const files = import.meta.glob(['/**/*.md', '!**/{node_modules,dist,test-results}/**'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A heading's anchor, as GitHub makes it. */
const anchorOf = (heading: string) =>
  `#${heading.toLowerCase().replace(/[^\p{L}\p{N}_ -]/gu, '')}`.replaceAll(' ', '-');

function readPage(markdown: string) {
  const page = { anchors: [''], links: [] };
  marked.walkTokens(marked.lexer(markdown), ({ type, text, href }) => {
    if (type === 'heading') page.anchors.push(anchorOf(text));
    if (type === 'link' || type === 'image') page.links.push(href);
    if (type === 'html') page.links.push(...(text.match(/(?<=(?:src|href)=")[^"]+/g) ?? []));
  });
  return page;
}

test('every link between the Markdown files leads to a file, and to a heading that it has', () => {
  const root = new URL('../', import.meta.url);
  const pages = new Map(
    Object.entries(files).map(([path, text]) => [new URL(`.${path}`, root).pathname, readPage(text)]),
  );
  const links = [...pages].flatMap(([from, page]) =>
    page.links.map((href) => ({ from, href, to: new URL(href, `file://${from}`) })),
  );
  const local = links.filter(({ to }) => to.protocol === 'file:');
  const leadsSomewhere = (to: URL) =>
    pages.get(to.pathname)?.anchors.includes(decodeURIComponent(to.hash)) ?? existsSync(to);

  expect(local.length).toBeGreaterThan(100);
  expect(local.filter(({ to }) => !leadsSomewhere(to)).map(({ from, href }) => `${from}: ${href}`)).toEqual([]);
});
