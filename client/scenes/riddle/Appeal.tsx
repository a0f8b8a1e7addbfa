import type { ViewAt } from '../../../shared/riddler/view.ts';
import { useRoom } from '../../room/context.ts';
import { riddleRefOf } from '../../room/riddle-ref.ts';
import { StepButton } from '../../room/StepButton.tsx';
import { text } from '../../text/index.ts';

/** Under a refused answer: the way to appeal, and then how the appeal stands. */
export function Appeal({ view }: { view: ViewAt<'reveal'> }) {
  const { visit } = useRoom();
  const words = text().riddle;
  const appeal = view.attempt?.appeal;
  if (!appeal || view.you.host) return null;
  if (appeal !== 'open') return <p class="riddle-appeal soft">{words.appealed[appeal](view.host.name)}</p>;
  return (
    <div class="riddle-appeal">
      <p class="soft">{words.thinkItFits}</p>
      <StepButton size="bar" onPress={() => visit.command({ name: 'room:appeal', input: riddleRefOf(view) })}>
        {words.appeal}
      </StepButton>
    </div>
  );
}
