import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { felt } from '../../art/backdrops.ts';
import { FELTS } from '../../settings/looks.ts';
import { settings } from '../../settings/settings.ts';
import { Backdrop } from '../../stage/Art.tsx';
import { Announcer } from '../../table/Twin.tsx';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { useFirstFocus } from '../../ui/first-focus.ts';
import { Logo } from '../../ui/Logo.tsx';
import { useVisibleArea } from '../../ui/visible-area.ts';
import { Console } from './Console.tsx';
import { TableSide } from './TableSide.tsx';
import type { Workshop } from './workshop.ts';
import './workshop.css';

/** The table listens for single letters on the window, and must not hear what is typed beside it. */
const keepKeys = (event: KeyboardEvent): void => event.stopPropagation();

export function Overlay({ workshop }: { workshop: Workshop }): JSX.Element {
  const { workshop: words, table } = text();
  const { view } = workshop;
  const feltName = settings.value.felt;
  const cloth = useCallback((width: number, height: number) => felt(width, height, FELTS[feltName]), [feltName]);
  const header = useFirstFocus<HTMLElement>(true);
  return (
    <main
      class={classes('workshop', view.narrow.value && 'workshop-narrow')}
      data-parts={view.parts.value.join(' ')}
      style={useVisibleArea()}
    >
      <Backdrop of={cloth} />
      <header ref={header} tabIndex={-1} class="workshop-bar wood">
        <Button size="bar" icon="back" class="workshop-leave" onClick={() => workshop.leave()}>
          <span>{table.menu}</span>
        </Button>
        <Logo as="h1">{words.heading}</Logo>
      </header>
      <TableSide workshop={workshop} />
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only stops keys that its controls have had. */}
      <div class="workshop-side" onKeyDown={keepKeys}>
        <Console workshop={workshop} />
      </div>
      <Announcer table={workshop.bench.table} />
    </main>
  );
}
