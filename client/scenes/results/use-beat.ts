import { useLayoutEffect, useState } from 'preact/hooks';
import type { Standing } from '../../../shared/riddler/view.ts';
import { playSound } from '../../sound/play-sound.ts';
import { reducedMotion } from '../../stage/reduced-motion.ts';
import { useStage } from '../../stage/stage.ts';
import { type Beat, beatsFor } from './unveiling.ts';

/** Plays the unveiling once, and gives its present beat. Any tap or Escape ends it, and reduced motion has none. */
export function useBeat(standings: readonly Standing[]): { beat: Beat | undefined; skip(): void } {
  const stage = useStage();
  const [beats, setBeats] = useState(() => (reducedMotion.peek() ? [] : beatsFor(standings)));
  const [beat] = beats;
  const skip = () => setBeats([]);
  useLayoutEffect(() => {
    if (!beat) return undefined;
    if (beat.is === 'roll') playSound('roll');
    else playSound(beat.place === 1 ? 'win' : 'home');
    const cancel = stage.after(beat.ms, () => setBeats((left) => left.slice(1)));
    const listening = new AbortController();
    const { signal } = listening;
    // A tap still coming from the last screen would otherwise skip it all.
    addEventListener('click', (event) => event.detail === 1 && skip(), { signal, capture: true });
    addEventListener('keydown', (event) => event.key === 'Escape' && skip(), { signal });
    return () => {
      cancel();
      listening.abort();
    };
  }, [stage, beat]);
  return { beat, skip };
}
