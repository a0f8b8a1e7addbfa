import { useState } from 'preact/hooks';
import { text } from '../text/index.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useRoom } from './context.ts';

/** Asks first when the player is in the middle of a game. */
export function LeaveButton() {
  const { visit, leave } = useRoom();
  const [asking, setAsking] = useState(false);
  const { step, you, code } = visit.view;
  const { room, common } = text();
  const midGame = step !== 'lobby' && you.lives > 0;
  const stay = () => setAsking(false);
  return (
    <>
      <button type="button" class="room-leave" onClick={midGame ? () => setAsking(true) : leave}>
        {room.leave}
      </button>
      {asking && (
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
