import { useState } from 'preact/hooks';
import { text } from '../text/index.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useRoom } from './context.ts';
import { HostMenu } from './host/HostMenu.tsx';

/** The way out, which asks first in the middle of a game. For the host it is inside their menu. */
export function LeaveButton() {
  const { visit, leave } = useRoom();
  const [open, setOpen] = useState<'menu' | 'question' | null>(null);
  const { step, you, code } = visit.view;
  const { room, host } = text();
  const midGame = step !== 'lobby' && you.lives > 0;
  const stay = () => setOpen(null);
  const wantOut = midGame ? () => setOpen('question') : leave;
  return (
    <>
      {you.host ? (
        <button type="button" class="room-leave" aria-haspopup="dialog" onClick={() => setOpen('menu')}>
          {host.menu}
          <Icon name="down" />
        </button>
      ) : (
        <button type="button" class="room-leave" onClick={wantOut}>
          {room.leave}
        </button>
      )}
      {open === 'menu' && you.host && <HostMenu onClose={stay} onLeave={wantOut} />}
      {open === 'question' && (
        <Confirm
          title={room.leaving.title}
          warning={room.leaving.body(code)}
          action={room.leaving.confirm}
          refusal={room.leaving.stay}
          onConfirm={leave}
          onClose={stay}
        />
      )}
    </>
  );
}
