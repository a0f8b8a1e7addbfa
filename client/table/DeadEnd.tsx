import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Update } from '../../shared/solitaire/engine/dealer.ts';
import { text } from '../text/index.ts';
import { Button } from '../ui/Button.tsx';
import { Panel } from '../ui/Panel.tsx';
import type { CardTable } from './card-table.ts';
import type { Counsel } from './counsel.ts';
import { useKeepOffCards } from './keep-off-cards.ts';
import './dead-end.css';

interface DeadEndProps {
  table: CardTable;
  counsel: Counsel;
  onUndo(): void;
  onNew(): void;
}

/** The ways out when no move is left. It does not block the table, and can be put away to see the cards beneath. */
export function DeadEnd({ table, counsel, onUndo, onNew }: DeadEndProps): JSX.Element {
  const { table: words, common } = text();
  const update = table.update.value;
  const [closedAt, setClosedAt] = useState<Update | null>(null);
  const shown = table.stuck.value && closedAt !== update && !counsel.remarks.current.value;
  const element = useRef<HTMLDivElement>(null);
  useKeepOffCards(element, table.view.layout.value, shown);
  return (
    <div ref={element} class="dead-end" aria-live="polite">
      {shown && (
        <Panel>
          <h2>{words.stuck}</h2>
          <Button class="dead-end-way" icon="undo" aria-disabled={!update?.record.moves.length} onClick={onUndo}>
            {words.undo}
          </Button>
          <Button class="dead-end-way" tone="gold" icon="new" onClick={onNew}>
            {words.stuckNew}
          </Button>
          {Boolean(update?.record.moves.length) && (
            <Button class="dead-end-back" size="bar" onClick={counsel.goBack}>
              {text().counsel.offers.goBack}
            </Button>
          )}
          <Button
            class="dead-end-close"
            size="bar"
            icon="cross"
            aria-label={common.close}
            onClick={() => setClosedAt(update)}
          />
        </Panel>
      )}
    </div>
  );
}
