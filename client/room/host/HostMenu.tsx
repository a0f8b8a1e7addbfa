import { useState } from 'preact/hooks';
import { screenAddress } from '../../app/address.ts';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Checkbox } from '../../ui/Checkbox.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useRoom } from '../context.ts';
import { PaceButtons } from './PaceButtons.tsx';
import { Roster } from './Roster.tsx';
import './host-menu.css';

/** All that a host can do to a room that is open. */
export function HostMenu({ onClose, onLeave }: { onClose(): void; onLeave(): void }) {
  const { visit } = useRoom();
  const [ending, setEnding] = useState(false);
  const { code, game, step, host } = visit.view;
  const { host: words, room, lobby } = text();
  const inPlay = step !== 'lobby';
  // The tick shows at once, and does not spring back while it is on its way.
  const { locked } = visit.unsent.value.findLast((command) => command.name === 'room:lock')?.input ?? visit.view;

  function end() {
    visit.command({ name: 'room:end', input: { code, game } });
    onClose();
  }

  if (ending) {
    return (
      <Confirm
        title={words.ending.title}
        warning={words.ending.body}
        action={words.end}
        refusal={room.leaving.stay}
        onConfirm={end}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={words.title(code)} onClose={onClose} class="host-menu">
      <div class="host-menu-controls">
        {host.standIn && <Notice>{words.standingIn}</Notice>}
        {inPlay && (
          <div class="button-row">
            <PaceButtons size="normal" onDone={onClose} />
            <Button href={screenAddress(code)} target="_blank" rel="noopener">
              {lobby.openScreen}
            </Button>
          </div>
        )}
        <Checkbox
          label={words.lock}
          checked={locked}
          onChange={({ currentTarget }) =>
            visit.command({ name: 'room:lock', input: { code, locked: currentTarget.checked } })
          }
        />
      </div>
      <Roster />
      <div class="button-row">
        {inPlay && <Button onClick={() => setEnding(true)}>{words.end}</Button>}
        <Button icon="logout" onClick={onLeave}>
          {room.leave}
        </Button>
      </div>
    </Dialog>
  );
}
