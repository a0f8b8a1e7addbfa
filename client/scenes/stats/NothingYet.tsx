import type { JSX } from 'preact';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Welcome } from '../../ui/Welcome.tsx';

export function NothingYet({ action, onAction }: { action: string; onAction(): void }): JSX.Element {
  const words = text().stats;
  return (
    <Welcome heading={words.nothingYet} body={words.whatCounts} coat="ginger" mood="asleep">
      <Button tone="gold" icon="play" onClick={onAction}>
        {action}
      </Button>
    </Welcome>
  );
}
