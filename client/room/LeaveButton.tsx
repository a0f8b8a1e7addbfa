import { useState } from 'preact/hooks';
import { text } from '../text/index.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useRoom } from './context.ts';
import { HostMenu } from './host/HostMenu.tsx';

/** The way out, which asks first in the middle of a game. For the host it is inside their menu. */
export function LeaveButton() {
  const { visit, leave } = useRoom();
  const [open, setOpen] = useState<'menu' | 'question' | null>(null);
  const { step, you, code } = visit.view;
  const { room, host, common } = text();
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
        <Dialog title={room.leaving.title} closeLabel={common.close} onClose={stay}>
          <p>{room.leaving.body(code)}</p>
          <div class="room-leave-choices">
            <Button tone="gold" onClick={stay}>
              {room.leaving.stay}
            </Button>
            <Button onClick={leave}>{room.leaving.confirm}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
