import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameModule, Options } from '../../../shared/solitaire/engine/api.ts';
import { felt, stitching } from '../../art/backdrops.ts';
import { Art, Backdrop } from '../../stage/Art.tsx';
import { useStage } from '../../stage/stage.ts';
import type { CardTable } from '../../table/card-table.ts';
import { Announcer, Twin } from '../../table/Twin.tsx';
import { text } from '../../text/index.ts';
import { Notice } from '../../ui/Notice.tsx';
import type { Attempt } from './attempt.ts';
import { Scoreboard, Toolbar } from './Bars.tsx';
import { Corner } from './Corner.tsx';
import type { Companion } from './companion.ts';
import { HelpDialog } from './HelpDialog.tsx';
import { NewDealDialog } from './NewDealDialog.tsx';
import { useShortcuts } from './shortcuts.ts';
import { WinPanel } from './WinPanel.tsx';
import './table.css';

export interface TableSite {
  leave(): void;
  /** Without a number, chance picks the deal. */
  deal(options: Options, deal?: number): void;
}

interface TableOverlayProps {
  module: GameModule;
  table: CardTable;
  attempt: Attempt;
  companion: Companion;
  celebrating: ReadonlySignal<boolean>;
  site: TableSite;
}

export function TableOverlay({ module, table, attempt, companion, celebrating, site }: TableOverlayProps): JSX.Element {
  const [dialog, setDialog] = useState<'new' | 'help' | null>(null);
  const close = (): void => setDialog(null);
  const update = table.update.value;
  const actions = {
    menu: site.leave,
    undo: () => void table.undo(),
    redo: () => void table.redo(),
    newDeal: () => setDialog('new'),
    help: () => setDialog('help'),
  };
  useShortcuts(dialog ? null : { ...actions, cancel: () => table.feed({ type: 'cancel' }) });

  return (
    <main class="table">
      <Backdrop of={felt} />
      <Scoreboard module={module} update={update} seconds={attempt.clock.seconds} />
      <Toolbar update={update} actions={actions} />
      <div class="table-felt">
        <Art of={stitching} class="table-stitching" />
        <Corner companion={companion} />
        <CardArea table={table} />
        {attempt.unsaved.value && <Notice class="table-notice">{text().table.cannotSave}</Notice>}
        {celebrating.value && update && (
          <WinPanel
            update={update}
            seconds={attempt.clock.seconds.peek()}
            onAgain={() => site.deal(update.record.options ?? {})}
          />
        )}
      </div>
      <Twin table={table} />
      <Announcer table={table} />
      {dialog === 'help' && <HelpDialog module={module} onClose={close} />}
      {dialog === 'new' && update && (
        <NewDealDialog
          module={module}
          record={update.record}
          onClose={close}
          onDeal={(options, deal) => {
            close();
            site.deal(options, deal);
          }}
        />
      )}
    </main>
  );
}

/** The part of the felt that cards may use. CSS decides where that is. */
function CardArea({ table }: { table: CardTable }): JSX.Element {
  const stage = useStage();
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => (element.current ? stage.spots.follow(element.current, (box) => table.setArea(box)) : undefined),
    [stage, table],
  );
  return <div ref={element} class="table-area" data-spot />;
}
