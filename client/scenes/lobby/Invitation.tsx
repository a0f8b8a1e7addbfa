import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { roomAddress } from '../../app/address.ts';
import { Stressed } from '../../room/Stressed.tsx';
import { useStage } from '../../stage/stage.ts';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import './invitation.css';

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
const COPIED_FOR_MS = 2500;

/** How others get in: the code, and the link. */
export function Invitation({ code }: { code: string }) {
  const words = text().lobby;
  return (
    <div class="invitation">
      <p class="invitation-site">
        <Stressed part={location.host} within={words.joinAt} /> <span class="soft">{words.typeCode}</span>
      </p>
      <div class="invitation-code" role="img" aria-label={words.code(code)}>
        {[...code].map((letter, index) => (
          <span key={index}>{letter}</span>
        ))}
      </div>
      <Link link={location.origin + roomAddress(code)} />
      {LOOPBACK.test(location.hostname) && (
        <p class="invitation-loopback soft">
          <Stressed part="--lan" within={words.loopback} />
        </p>
      )}
    </div>
  );
}

function Link({ link }: { link: string }) {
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

  const words = text().lobby;
  return (
    <div class="invitation-link">
      <Field
        label={words.link}
        labelHidden
        readOnly
        value={link}
        inputRef={field}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button size="bar" icon={state === 'done' ? 'tick' : 'copy'} onClick={copy}>
        <span aria-live="polite">{words.copy[state]}</span>
      </Button>
    </div>
  );
}
