import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useStage } from '../stage/stage.ts';
import { text } from '../text/index.ts';
import { Button } from './Button.tsx';
import { Field } from './Field.tsx';
import './copy-link.css';

const COPIED_FOR_MS = 2500;

/** A link in a field, with a button that copies it. */
export function CopyLink({ label, link, showLabel = false }: { label: string; link: string; showLabel?: boolean }) {
  const stage = useStage();
  const field = useRef<HTMLInputElement>(null);
  const [state, setState] = useState<'ready' | 'done' | 'failed'>('ready');
  useLayoutEffect(
    () => (state === 'ready' ? undefined : stage.after(COPIED_FOR_MS, () => setState('ready'))),
    [stage, state],
  );

  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setState('done');
    } catch {
      // Over plain HTTP there is no clipboard API, but the selection can still be copied.
      field.current?.focus();
      field.current?.setSelectionRange(0, link.length);
      setState(document.execCommand('copy') ? 'done' : 'failed');
    }
  }

  return (
    <div class="copy-link">
      <Field
        label={label}
        labelHidden={!showLabel}
        readOnly
        value={link}
        inputRef={field}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button size="bar" icon={state === 'done' ? 'tick' : 'copy'} onClick={copy}>
        <span aria-live="polite">{text().common.copy[state]}</span>
      </Button>
    </div>
  );
}
