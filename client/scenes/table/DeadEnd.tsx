import type { JSX } from 'preact';
import type { CardTable } from '../../table/card-table.ts';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Panel } from '../../ui/Panel.tsx';
import './panels.css';

interface DeadEndProps {
  table: CardTable;
  onUndo(): void;
  onNew(): void;
}

/** The ways out when no move is left. It does not block the table. */
export function DeadEnd({ table, onUndo, onNew }: DeadEndProps): JSX.Element {
  const words = text().table;
  const update = table.update.value;
  return (
    <div class="dead-end" aria-live="polite">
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
