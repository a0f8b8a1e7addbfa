import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Coat } from '../../shared/coats.ts';
import { cat, hasOpenEyes, type Mood } from '../art/cat.ts';
import { Art, type Motion } from './Art.tsx';
import { reducedMotion } from './reduced-motion.ts';
import { useStage } from './stage.ts';

const DOZE_AFTER_MS = 45_000;
const SQUASH_MS = 140;
const HOP_MS = 420;
const BREATH_MS = 3000;
const BLINK_MS = 130;

interface CatProps {
  coat?: Coat;
  mood: Mood;
  class?: string;
  /** No breathing or blinking, so that the loop can sleep. */
  still?: boolean;
  /** Never dozes: nobody touches a projector. */
  wakeful?: boolean;
}

/** The cat. It squashes at each change of mood, hops when it cheers, and dozes off when nobody does anything. */
export function Cat({
  coat = 'calico',
  mood: asked,
  class: className = '',
  still = false,
  wakeful = false,
}: CatProps): JSX.Element {
  const mood = useDozing(asked) && !wakeful ? 'asleep' : asked;
  const lively = !still && mood !== 'asleep' && !reducedMotion.value;
  const blinking = useBlinking(lively && hasOpenEyes(mood));
  const motion = useMemo(() => catMotion(mood === 'cheering' ? 2 : 0, lively), [mood, lively]);
  const drawing = useMemo(() => cat(coat, mood, blinking), [coat, mood, blinking]);
  return <Art of={drawing} class={`cat ${className}`} motion={motion} />;
}

function catMotion(hops: number, breathes: boolean): Motion {
  return (ms) => {
    if (ms < SQUASH_MS) {
      const squash = 0.08 * Math.sin((Math.PI * ms) / SQUASH_MS);
      return { stretchX: 1 + squash, stretchY: 1 - squash };
    }
    const hopping = ms - SQUASH_MS;
    if (hopping < hops * HOP_MS) return { dy: -22 * Math.abs(Math.sin((Math.PI * hopping) / HOP_MS)) };
    const breathing = hopping - hops * HOP_MS;
    return breathes ? { stretchY: 1.01 - 0.01 * Math.cos((2 * Math.PI * breathing) / BREATH_MS) } : null;
  };
}

/** A new mood wakes the cat, as input does. */
function useDozing(mood: Mood): boolean {
  const stage = useStage();
  const [dozing, setDozing] = useState(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    let cancel: (() => void) | undefined;
    const stir = (): void => {
      setDozing(false);
      cancel?.();
      cancel = stage.after(DOZE_AFTER_MS, () => setDozing(true));
    };
    stir();
    for (const type of ['pointerdown', 'keydown']) {
      addEventListener(type, stir, { capture: true, passive: true, signal: listening.signal });
    }
    return () => {
      listening.abort();
      cancel?.();
    };
  }, [stage, mood]);
  return dozing;
}

function useBlinking(able: boolean): boolean {
  const stage = useStage();
  const [shut, setShut] = useState(false);
  useLayoutEffect(() => {
    if (!able) return undefined;
    return stage.after(shut ? BLINK_MS : 3000 + Math.random() * 3000, () => setShut(!shut));
  }, [stage, able, shut]);
  return able && shut;
}
