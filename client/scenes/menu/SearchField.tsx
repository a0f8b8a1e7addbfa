import { useLayoutEffect, useRef } from 'preact/hooks';
import { text } from '../../text/index.ts';
import { Icon } from '../../ui/Icon.tsx';
import { isImeKey } from '../../ui/ime.ts';
import { ALL, type Browsing } from './browsing.ts';
import { collection } from './collection.ts';
import { tableFor } from './links.ts';
import { search } from './search.ts';
import type { MenuSite } from './site.ts';
import './finding.css';

const LONGEST_QUERY = 60;

/** `/` comes here from anywhere but a field or a dialog, Escape clears, and Enter opens a lone match. */
export function SearchField({ browsing: { filter, shelves }, site }: { browsing: Browsing; site: MenuSite }) {
  const input = useRef<HTMLInputElement>(null);
  const query = filter.value.is === 'search' ? filter.value.query : '';
  const label = text().menu.search(collection().length);

  useLayoutEffect(() => {
    function slash(event: KeyboardEvent) {
      if (event.key !== '/' || event.ctrlKey || event.metaKey) return;
      if (document.activeElement?.matches('input:not([type="radio"])') || document.querySelector('dialog[open]'))
        return;
      event.preventDefault();
      input.current?.focus();
      input.current?.select();
    }
    addEventListener('keydown', slash);
    return () => removeEventListener('keydown', slash);
  }, []);

  function submit(event: Event) {
    event.preventDefault();
    const [first, second] = search(collection(), query);
    if (first && !second) site.outingChosen(tableFor(first.id));
    else shelves.current?.querySelector('a')?.focus();
  }

  return (
    <search class="menu-search">
      <form onSubmit={submit}>
        <Icon name="search" />
        <input
          ref={input}
          type="search"
          aria-label={label}
          aria-keyshortcuts="/"
          placeholder={label}
          maxLength={LONGEST_QUERY}
          autocomplete="off"
          autoCorrect="off"
          spellcheck={false}
          value={query}
          onInput={(event) => {
            filter.value = { is: 'search', query: event.currentTarget.value };
          }}
          onKeyDown={(event) => {
            if (event.key === 'Escape' && !isImeKey(event) && query) filter.value = ALL;
          }}
        />
        {!query && <kbd>/</kbd>}
      </form>
    </search>
  );
}
