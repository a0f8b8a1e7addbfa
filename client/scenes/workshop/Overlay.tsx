import type { JSX } from 'preact';
import { Cloth } from '../../table/Cloth.tsx';
import { Announcer } from '../../table/Twin.tsx';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { useFirstFocus } from '../../ui/first-focus.ts';
import { Logo } from '../../ui/Logo.tsx';
import { Console } from './Console.tsx';
import { Editor } from './Editor.tsx';
import { Guide } from './Guide.tsx';
import { TableSide } from './TableSide.tsx';
import type { Part } from './view.ts';
import type { Workshop } from './workshop.ts';
import './workshop.css';

/** The table listens for single letters on the window, and must not hear what is typed beside it. */
const keepKeys = (event: KeyboardEvent): void => event.stopPropagation();

export function Overlay({ workshop }: { workshop: Workshop }): JSX.Element {
  const { workshop: words, table } = text();
  const { view } = workshop;
  const header = useFirstFocus<HTMLElement>(true);
  return (
    <main class={classes('workshop', view.narrow.value && 'workshop-narrow')} data-parts={view.parts.value.join(' ')}>
      <Cloth />
      <header ref={header} tabIndex={-1} class="workshop-bar wood">
        <Button size="bar" icon="back" class="workshop-leave" onClick={() => workshop.leave()}>
          <span>{table.menu}</span>
        </Button>
        <Logo as="h1">{words.heading}</Logo>
        <Tabs workshop={workshop} />
      </header>
      <TableSide workshop={workshop} />
      <Guide workshop={workshop} />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only stops keys that its controls have had. */}
      <div class="workshop-side" onKeyDown={keepKeys}>
        <Console workshop={workshop} />
        <Editor workshop={workshop} />
      </div>
      <Announcer table={workshop.bench.table} />
    </main>
  );
}

function Tabs({ workshop: { view, transcript } }: { workshop: Workshop }): JSX.Element {
  const words = text().workshop;
  const [narrow, parts, unread] = [view.narrow.value, view.parts.value, transcript.unread.value];
  const tab = (part: Part): JSX.Element => {
    const pressed = narrow ? parts.at(-1) === part : parts.includes(part);
    return (
      <Button
        size="bar"
        tone={pressed ? 'red' : 'plain'}
        aria-pressed={pressed}
        onClick={() => view.show(pressed && part === 'guide' ? 'table' : part)}
      >
        {words.parts[part]}
        {part === 'console' && !pressed && unread > 0 && (
          <span class="workshop-unread" aria-hidden="true">
            {Math.min(unread, 99)}
          </span>
        )}
      </Button>
    );
  };
  return (
    <nav class="workshop-tabs" aria-label={words.tabs}>
      {narrow && tab('table')}
      {tab('console')}
      {tab('editor')}
      {tab('guide')}
    </nav>
  );
}
