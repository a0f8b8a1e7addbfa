import type { JSX } from 'preact';
import type { CardTable } from '../../table/card-table.ts';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import './panels.css';

interface OffersProps {
  table: CardTable;
  onFinish(): void;
  onUndo(): void;
  onNew(): void;
}

/** What is offered at a game's end: to finish it, or a way out of a dead end. Neither blocks the table. */
export function Offers({ table, onFinish, onUndo, onNew }: OffersProps): JSX.Element {
  const words = text().table;
  const update = table.update.value;
  return (
    <div class="offer" aria-live="polite">
      {update?.canFinish && (
        <Button tone="gold" icon="play" onClick={onFinish}>
          {words.finish}
        </Button>
      )}
      {table.stuck.value && (
        <Panel>
          <h2>{words.stuck}</h2>
          <Button icon="undo" aria-disabled={!update?.record.moves.length} onClick={onUndo}>
            {words.undo}
          </Button>
          <Button tone="gold" icon="new" onClick={onNew}>
            {words.stuckNew}
          </Button>
        </Panel>
      )}
    </div>
  );
}
