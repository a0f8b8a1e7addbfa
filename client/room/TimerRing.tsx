import type { Timer } from '../../shared/riddler/view.ts';
import { text } from '../text/index.ts';
import { classes } from '../ui/classes.ts';
import { useCountdown } from './countdown.ts';
import './timer-ring.css';

const HURRY_SECONDS = 10;

/** With `urgent`, the last seconds turn red and a screen reader is warned of them. */
export function TimerRing({ timer, urgent = false }: { timer: Timer; urgent?: boolean }) {
  const seconds = useCountdown(timer.leftMs);
  const hurry = urgent && seconds <= Math.min(HURRY_SECONDS, timer.totalMs / 2000);
  const share = Math.min(1, (seconds * 1000) / timer.totalMs);
  const words = text().room;
  return (
    <div class={classes('timer-ring', hurry && 'timer-ring-hurry')}>
      <svg viewBox="0 0 58 58" aria-hidden="true">
        <circle cx="29" cy="29" r="23" pathLength="1" style={{ strokeDashoffset: 1 - share }} />
      </svg>
      <span role="timer" aria-label={words.secondsLeft(seconds)}>
        {seconds}
      </span>
      <span class="visually-hidden" aria-live="polite">
        {hurry && words.hurry}
      </span>
    </div>
  );
}
