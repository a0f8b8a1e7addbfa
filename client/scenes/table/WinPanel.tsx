import type { JSX } from 'preact';
import type { Update } from '../../../shared/solitaire/engine/dealer.ts';
import { statsFor } from '../../saves/index.ts';
import { settings } from '../../settings/settings.ts';
import { Petals } from '../../stage/Petals.tsx';
import { clockTime } from '../../text/duration.ts';
import { text } from '../../text/index.ts';
import { Button } from '../../ui/Button.tsx';
import { useFirstFocus } from '../../ui/first-focus.ts';
import { Logo } from '../../ui/Logo.tsx';
import './panels.css';

interface WinPanelProps {
  update: Update;
  seconds: number;
  onAgain(): void;
}

/** Not a dialog: Undo, New and Menu all still work. */
export function WinPanel({ update, seconds, onAgain }: WinPanelProps): JSX.Element {
  const words = text().table;
  const { game, options, moves } = update.record;
  const { played, won, streak } = statsFor(game, options);
  const panel = useFirstFocus<HTMLElement>(true);
  return (
    <section ref={panel} tabIndex={-1} class="win on-dark">
      <Petals />
      <div role="alert">
        <Logo as="h2" tone="gold">
          {words.won}
        </Logo>
        <p>{words.wonIn(moves.length, settings.value.showClock ? clockTime(seconds) : null)}</p>
        {won > 0 && <p class="soft">{words.tally(won, played, streak)}</p>}
      </div>
      <Button tone="gold" icon="new" onClick={onAgain}>
        {words.playAgain}
      </Button>
    </section>
  );
}
