import type { JSX } from 'preact';
import type { GameRecord } from '../../../shared/solitaire/engine/record.ts';
import type { GameInfo } from '../../../shared/solitaire/scripts/module.ts';
import { downloadRecord } from '../../saves/record-file.ts';
import { SettingsDialog } from '../../settings/SettingsDialog.tsx';
import type { Counsel } from '../../table/counsel.ts';
import { HelpDialog } from '../../table/HelpDialog.tsx';
import { KeysDialog } from '../../table/KeysDialog.tsx';
import { NewDealDialog } from '../../table/NewDealDialog.tsx';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { CopyLink } from '../../ui/CopyLink.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import type { TableSite } from './site.ts';
import './panels.css';

export type DialogName = 'new' | 'help' | 'keys' | 'more' | 'settings';

interface TableDialogProps {
  name: DialogName;
  module: GameInfo;
  record: GameRecord;
  atStake: boolean;
  /** Null once the game is won. */
  counsel: Counsel | null;
  site: TableSite;
  onChange(name: DialogName | null): void;
}

/** Whichever of the table's dialogs is open. */
export function TableDialog({ name, module, record, atStake, counsel, site, onChange }: TableDialogProps): JSX.Element {
  const { table: words, scripts } = text();
  const close = (): void => onChange(null);
  switch (name) {
    case 'help':
      return <HelpDialog module={module} onClose={close} />;
    case 'settings':
      return <SettingsDialog onClose={close} />;
    case 'new': {
      const deal: TableSite['deal'] = (options, number) => {
        close();
        site.deal(options, number);
      };
      return (
        <NewDealDialog module={module} record={record} atStake={atStake} offersWinnable onClose={close} onDeal={deal} />
      );
    }
    case 'keys':
      return <KeysDialog onClose={close} />;
    case 'more':
      return (
        <Dialog key="more" title={words.more} onClose={close}>
          <div class="more-actions">
            {counsel &&
              (['showMe', 'canIWin'] as const).map((offer) => (
                <Button
                  key={offer}
                  icon={offer === 'showMe' ? 'play' : 'search'}
                  onClick={() => {
                    close();
                    counsel[offer]();
                  }}
                >
                  {text().counsel.offers[offer]}
                </Button>
              ))}
            <Button icon="info" onClick={() => onChange('help')}>
              {words.help}
            </Button>
            <Button icon="settings" onClick={() => onChange('settings')}>
              {words.settings}
            </Button>
            <Button icon="chart" onClick={site.seeStatistics}>
              {words.statistics}
            </Button>
            <Button icon="help" onClick={() => onChange('keys')}>
              {words.keysTitle}
            </Button>
            <Button icon="download" onClick={() => downloadRecord(record)}>
              {site.script ? scripts.exportMoves : words.exportRecord}
            </Button>
            {site.script && (
              <>
                <Button icon="edit" onClick={site.script.edit}>
                  {scripts.edit}
                </Button>
                <Button icon="download" onClick={site.script.export}>
                  {scripts.export}
                </Button>
              </>
            )}
            <Button icon="forward" onClick={() => site.openConsole(record)}>
              {scripts.console}
            </Button>
          </div>
          {!site.script && record.deal !== undefined && !record.piles && (
            <CopyLink label={words.link} link={location.href} showLabel />
          )}
        </Dialog>
      );
  }
}
