import { useLayoutEffect, useState } from 'preact/hooks';
import { useRoom } from './context.ts';

const GLANCE_MS = 200;

/** The whole seconds that remain of a time given in the current view. */
export function useCountdown(leftMs: number): number {
  const { visit } = useRoom();
  const secondsLeft = () => Math.ceil(visit.remaining(leftMs) / 1000);
  const [, redraw] = useState(secondsLeft);
  useLayoutEffect(() => {
    const timer = setInterval(() => redraw(secondsLeft()), GLANCE_MS);
    return () => clearInterval(timer);
  }, [visit, leftMs]);
  return secondsLeft();
}
