import type { ComponentChildren, JSX } from 'preact';
import type { Script } from '../../../shared/saves/script.ts';
import { felt } from '../../art/backdrops.ts';
import { Backdrop } from '../../stage/Art.tsx';
import { Cat } from '../../stage/Cat.tsx';
import { moduleText, text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import type { Trouble } from './arrival.ts';
import './panels.css';

type Misfitting = Extract<Trouble, { is: 'misfit' }>;

export interface NoTableSite {
  leave(): void;
  editScript(script: Script): void;
  dealInstead(trouble: Misfitting): void;
  playOn(trouble: Misfitting): void;
}

/** Why there is no game to play, and what can be done about it. */
export function NoTable({ trouble, site }: { trouble: Trouble; site: NoTableSite }): JSX.Element {
  const { table, scripts: words, sandbox } = text();
  const leave = (
    <Button tone={trouble.is === 'nowhere' ? 'gold' : 'plain'} onClick={site.leave}>
      {table.seeGames}
    </Button>
  );
  if (trouble.is === 'nowhere') return <Apology heading={table.cannotOpen} why={trouble.why} actions={leave} />;

  const { script } = trouble;
  const edit = (
    <Button tone="gold" icon="edit" onClick={() => site.editScript(script)}>
      {words.edit}
    </Button>
  );
  if (trouble.is === 'fault') {
    const heading = words.cannotRun(script.game ? moduleText(script.game.info.name) : words.untitled);
    return (
      <Apology heading={heading} why={sandbox.failed(trouble.fault)} note={words.nothingLost} actions={[edit, leave]} />
    );
  }

  const playable = trouble.misfit.is === 'cards';
  return (
    <Apology
      heading={words.changed}
      why={words.misfit(trouble.misfit)}
      note={playable ? `${words.saveKept} ${words.playOnHint}` : words.saveKept}
      actions={
        <>
          {edit}
          <Button icon="new" onClick={() => site.dealInstead(trouble)}>
            {words.newDeal}
          </Button>
          {playable && (
            <Button icon="play" onClick={() => site.playOn(trouble)}>
              {words.playOn}
            </Button>
          )}
          {leave}
        </>
      }
    />
  );
}

interface ApologyProps {
  heading: string;
  why: string;
  note?: string;
  actions: ComponentChildren;
}

function Apology({ heading, why, note, actions }: ApologyProps): JSX.Element {
  return (
    <main class="no-table">
      <Backdrop of={felt} />
      <Cat mood="sorry" still />
      <Panel>
        <h1>{heading}</h1>
        <p role="alert">{why}</p>
        {note && <p class="soft">{note}</p>}
        <div class="no-table-actions">{actions}</div>
      </Panel>
    </main>
  );
}
