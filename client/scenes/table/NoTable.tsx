import type { JSX } from 'preact';
import { felt } from '../../art/backdrops.ts';
import { Backdrop } from '../../stage/Art.tsx';
import { Cat } from '../../stage/Cat.tsx';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import './panels.css';

/** What an address that names no game, or no deal, leads to. */
export function NoTable({ why, onLeave }: { why: string; onLeave(): void }): JSX.Element {
  const words = text().table;
  return (
    <main class="no-table">
      <Backdrop of={felt} />
      <Cat mood="sorry" still />
      <Panel>
        <h1>{words.cannotOpen}</h1>
        <p role="alert">{why}</p>
        <Button tone="gold" onClick={onLeave}>
          {words.seeGames}
        </Button>
      </Panel>
    </main>
  );
}
