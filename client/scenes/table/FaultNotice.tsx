import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Fault } from '../../../shared/solitaire/scripts/fault.ts';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';

/** What went wrong in a script during play. It is no dialog, since other moves may still work. */
export function FaultNotice({ fault, onEdit }: { fault: Signal<Fault | null>; onEdit?(): void }): JSX.Element | null {
  const { scripts: words, sandbox } = text();
  if (!fault.value) return null;
  const dismiss = (): void => {
    fault.value = null;
  };
  return (
    <Notice tone="error" class="table-notice table-fault">
      <p>{sandbox.failed(fault.value)}</p>
      <p>{words.standsAsBefore}</p>
      <div class="table-fault-actions">
        <Button size="bar" icon="edit" onClick={onEdit}>
          {words.edit}
        </Button>
        <Button size="bar" onClick={dismiss}>
          {words.dismiss}
        </Button>
      </div>
    </Notice>
  );
}
