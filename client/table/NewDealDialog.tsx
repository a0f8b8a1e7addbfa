import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Options } from '../../shared/solitaire/engine/api.ts';
import { MAX_DEAL } from '../../shared/solitaire/engine/deck.ts';
import type { GameRecord } from '../../shared/solitaire/engine/record.ts';
import type { GameInfo } from '../../shared/solitaire/scripts/module.ts';
import { chooseWinnable, isQuickToFind, wantsWinnable } from '../settings/winnable-only.ts';
import { moduleText, text } from '../text/index.ts';
import { Button } from '../ui/Button.tsx';
import { Checkbox } from '../ui/Checkbox.tsx';
import { Choice } from '../ui/Choice.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Field } from '../ui/Field.tsx';
import { parseDeal } from './deal-number.ts';
import './new-deal.css';

interface NewDealDialogProps {
  module: GameInfo;
  record: GameRecord;
  atStake: boolean;
  offersWinnable?: boolean;
  onDeal(options: Options, deal?: number): void;
  onClose(): void;
}

export function NewDealDialog({
  module,
  record,
  atStake,
  offersWinnable,
  onDeal,
  onClose,
}: NewDealDialogProps): JSX.Element {
  const { table: words, counsel } = text();
  const [options, setOptions] = useState<Options>(record.options ?? {});
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState(false);
  const winnable = offersWinnable && typed.trim() === '' && wantsWinnable(module.id);
  const label = (key: string, otherwise: string): string => moduleText(module.labels?.[key] ?? otherwise);

  function submit(event: Event): void {
    event.preventDefault();
    const deal = typed.trim() === '' ? undefined : parseDeal(typed);
    if (deal === null) setRefused(true);
    else onDeal(options, deal);
  }

  return (
    <Dialog title={words.newTitle} onClose={onClose}>
      <form class="new-deal" onSubmit={submit}>
        {Object.entries(module.options ?? {}).map(([name, values]) => (
          <Choice
            key={name}
            label={label(name, name)}
            options={values.map((value) => ({ value, label: label(`${name}=${value}`, String(value)) }))}
            value={options[name] ?? values[0]}
            onChange={(value) => setOptions({ ...options, [name]: value })}
          />
        ))}
        {offersWinnable && (
          <Checkbox
            label={counsel.winnableOnly}
            checked={winnable}
            disabled={typed.trim() !== ''}
            onChange={() => chooseWinnable(!winnable, module.id)}
          />
        )}
        {winnable && !isQuickToFind(module.id) && <p class="soft">{counsel.mayTakeLong}</p>}
        <Field
          label={words.dealNumber}
          hint={words.dealNumberHint}
          error={refused ? words.badDeal(MAX_DEAL) : undefined}
          inputMode="numeric"
          autocomplete="off"
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setRefused(false);
          }}
        />
        {atStake && <p class="soft">{words.givesUp}</p>}
        <div class="new-deal-actions">
          <Button type="submit" tone="gold" icon="new" autofocus>
            {words.dealCards}
          </Button>
          {!record.piles && (
            <Button icon="restart" onClick={() => onDeal(record.options ?? {}, record.deal)}>
              {words.restart}
            </Button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
