import type { JSX } from 'preact';
import { Cat } from '../../stage/Cat.tsx';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';

export function NothingYet({ action, onAction }: { action: string; onAction(): void }): JSX.Element {
  const words = text().stats;
  return (
    <div class="stats-nothing">
      <Cat coat="ginger" mood="asleep" />
      <Panel>
        <h2>{words.nothingYet}</h2>
        <p>{words.whatCounts}</p>
        <Button tone="gold" icon="play" onClick={onAction}>
          {action}
        </Button>
      </Panel>
    </div>
  );
}
