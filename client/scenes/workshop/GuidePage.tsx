// Draws docs/writing-games.md as elements, so that no HTML is ever parsed.
import { Lexer, type MarkedToken, type Token } from 'marked';
import { type ComponentChild, h, type JSX } from 'preact';
import markdown from '../../../docs/writing-games.md?raw';
import { pageLanguage, text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';

interface GuideSite {
  /** Opens one of the guide's games in the editor. */
  onTry(source: string): void;
}

// With no extensions, these are the only kinds of token.
const plain = (tokens: Token[] = []): MarkedToken[] => tokens as MarkedToken[];

const idOf = (heading: string): string =>
  `guide-${heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-')}`;

export function GuidePage(site: GuideSite): JSX.Element {
  const tokens = plain(Lexer.lex(markdown));
  const headings = tokens.flatMap((token) => (token.type === 'heading' && token.depth > 1 ? [token] : []));
  return (
    <article lang="en">
      {pageLanguage() !== 'en' && (
        <p class="soft" lang={pageLanguage()}>
          {text().workshop.guide.inEnglish}
        </p>
      )}
      {draw(tokens.slice(0, 1), site)}
      <nav aria-label={text().workshop.guide.contents}>
        {headings.map((heading) => (
          <Jump key={heading.text} to={heading.text} chapter={heading.depth === 2}>
            {heading.text.replaceAll('`', '')}
          </Jump>
        ))}
      </nav>
      {draw(tokens.slice(1), site)}
    </article>
  );
}

/** Not a link: a change of address would start the scene again. */
function Jump({ to, chapter, children }: { to: string; chapter?: boolean; children: ComponentChild }): JSX.Element {
  function jump(): void {
    const heading = document.getElementById(idOf(to));
    heading?.focus({ preventScroll: true });
    heading?.closest('.guide')?.scrollTo({ top: heading.offsetTop - 12 });
  }
  return (
    <button type="button" class={classes('guide-jump', chapter && 'guide-chapter')} onClick={jump}>
      {children}
    </button>
  );
}

function draw(tokens: Token[] | undefined, site: GuideSite): ComponentChild[] {
  return plain(tokens).map((token) => {
    const inside = 'tokens' in token && token.tokens ? draw(token.tokens, site) : 'text' in token && token.text;
    switch (token.type) {
      case 'heading':
        return h(`h${token.depth + 1}`, { id: idOf(token.text), tabIndex: -1 }, inside);
      case 'paragraph':
        return h('p', null, inside);
      case 'strong':
      case 'em':
      case 'blockquote':
        return h(token.type, null, inside);
      case 'codespan':
        return h('code', null, inside);
      case 'link':
        return token.href.startsWith('#') ? h(Jump, { to: token.href, children: inside }) : inside;
      case 'list':
        return h(
          token.ordered ? 'ol' : 'ul',
          null,
          ...token.items.map((item) => h('li', null, draw(item.tokens, site))),
        );
      case 'table': {
        const row = (cell: 'th' | 'td', cells: typeof token.header) =>
          h('tr', null, ...cells.map((each) => h(cell, null, draw(each.tokens, site))));
        const body = token.rows.map((cells) => row('td', cells));
        return h('table', null, h('thead', null, row('th', token.header)), h('tbody', null, ...body));
      }
      case 'code':
        return h(Listing, { code: token.text, ...site });
      default:
        return inside;
    }
  });
}

function Listing({ code, onTry }: GuideSite & { code: string }): JSX.Element {
  return (
    <figure>
      <pre>
        {code.split(/^/m).map((line, index) => (
          <span key={index} style={{ '--indent': line.search(/[^ ]|$/) }}>
            {line}
          </span>
        ))}
      </pre>
      {/^export default/m.test(code) && (
        <Button size="bar" icon="edit" lang={pageLanguage()} onClick={() => onTry(`${code}\n`)}>
          {text().workshop.guide.try}
        </Button>
      )}
    </figure>
  );
}
