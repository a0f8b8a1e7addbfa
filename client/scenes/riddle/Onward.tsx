import type { ViewAt } from '../../../shared/riddler/view.ts';
import { useRoom } from '../../room/context.ts';
import { useCountdown } from '../../room/countdown.ts';
import { riddleRefOf } from '../../room/riddle-ref.ts';
import { StepButton } from '../../room/StepButton.tsx';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { prospects } from './steps.ts';

/** The countdown is mentioned only when the wait for it is nearly over. */
const MENTION_FROM_SECONDS = 30;

/** After the player's turn: how they stand, and the ways to move the room on. */
export function Onward({ view }: { view: ViewAt<'waiting' | 'watching' | 'reveal'> }) {
  const { visit } = useRoom();
  const words = text().riddle;
  const input = riddleRefOf(view);
  const button = view.step === 'watching' ? 'closed' : view.continue;
  const pressed = button === 'pressed' || visit.unsent.value.some(({ name }) => name === 'room:continue');
  return (
    <div class="riddle-onward">
      {view.step === 'waiting' && view.countdownInMs !== null && (
        <Countdown inMs={view.countdownInMs} onStart={() => visit.command({ name: 'room:countdown', input })} />
      )}
      <p>
        {view.step === 'reveal' && view.appeals > 0 && !view.you.host ? words.hearing(view.appeals) : prospects(view)}
      </p>
      {button !== 'closed' && (
        <StepButton
          main
          class="riddle-continue"
          spent={pressed}
          onPress={() => visit.command({ name: 'room:continue', input })}
        >
          {pressed && <Icon name="tick" />}
          {pressed ? words.continued : words.continue}
        </StepButton>
      )}
    </div>
  );
}

function Countdown({ inMs, onStart }: { inMs: number; onStart(): void }) {
  const seconds = useCountdown(inMs);
  const words = text().riddle;
  if (seconds === 0) return <Button onClick={onStart}>{words.countdown}</Button>;
  return seconds <= MENTION_FROM_SECONDS ? <p class="soft">{words.countdownIn(seconds)}</p> : null;
}
