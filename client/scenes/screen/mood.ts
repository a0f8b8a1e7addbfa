import type { ViewAt } from '../../../shared/riddler/view.ts';
import type { Mood } from '../../art/cat.ts';

export type ScreenView = ViewAt<'watching' | 'reveal'>;

const PLEASING_SHARE = 1 / 3;

/** The cat takes the room's part. */
export function moodOf(view: ScreenView): Mood {
  if (view.step === 'watching' || view.appeals > 0) return 'thinking';
  const share = view.solvedBy / Math.max(1, view.crowd.total);
  if (share >= 1) return 'cheering';
  return share >= PLEASING_SHARE ? 'pleased' : 'sorry';
}
