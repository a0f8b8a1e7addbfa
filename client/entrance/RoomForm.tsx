import { useState } from 'preact/hooks';
import { CODE_LENGTH, tidyCode } from '../../shared/riddler/code.ts';
import { text } from '../text/index.ts';
import { Button } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { Field } from '../ui/Field.tsx';
import { useFirstFocus } from '../ui/first-focus.ts';
import { Notice } from '../ui/Notice.tsx';
import { GuestDialog } from './GuestDialog.tsx';
import { type RoomSetback, wantsName } from './setbacks.ts';
import type { EntranceSite } from './site.ts';
import './forms.css';

interface RoomFormProps {
  setback: RoomSetback;
  site: EntranceSite;
  class?: string;
}

/** The way into Neko Riddler: join by code, or host. */
export function RoomForm({ setback, site, class: extra }: RoomFormProps) {
  const words = text().entrance;
  const { failure, attempt } = setback;
  const reason = failure && !wantsName(failure) ? text().failure(failure) : undefined;
  const wrongCode = failure?.error === 'no-such-room' && attempt?.kind === 'join';
  const [code, setCode] = useState(attempt?.kind === 'join' ? attempt.code : '');
  const [error, setError] = useState(wrongCode ? reason : undefined);
  const input = useFirstFocus<HTMLInputElement>(attempt?.kind === 'join');
  const host = useFirstFocus<HTMLButtonElement>(attempt?.kind === 'host');
  const buttons = useFirstFocus<HTMLDivElement>(!attempt && Boolean(failure));

  function join(event: Event) {
    event.preventDefault();
    const tidy = tidyCode(code);
    if (tidy) return site.roomChosen({ kind: 'join', code: tidy });
    setError(words.badCode(CODE_LENGTH));
    input.current?.focus();
  }

  return (
    <>
      <form class={classes('entrance-form', extra)} tabIndex={-1} onSubmit={join}>
        {reason && !wrongCode && <Notice tone="error">{reason}</Notice>}
        <Field
          label={words.roomCode}
          class="room-form-code"
          placeholder={'_'.repeat(CODE_LENGTH)}
          autocomplete="off"
          autocapitalize="characters"
          autoCorrect="off"
          enterkeyhint="go"
          spellcheck={false}
          value={code}
          error={error}
          inputRef={input}
          onInput={(event) => {
            setCode(event.currentTarget.value);
            setError(undefined);
          }}
        />
        <div class="room-form-buttons" ref={buttons} tabIndex={-1}>
          <Button type="submit" tone="red" class="entrance-main">
            {words.join}
          </Button>
          <Button ref={host} onClick={() => site.roomChosen({ kind: 'host' })}>
            {words.host}
          </Button>
        </div>
      </form>
      <GuestDialog setback={setback} site={site} />
    </>
  );
}
