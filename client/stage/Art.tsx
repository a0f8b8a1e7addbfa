import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ArtSprite, type Artwork, type Gesture } from './art-sprite.ts';
import { reducedMotion } from './reduced-motion.ts';
import { useStage } from './stage.ts';
import './stage.css';

/** The gesture at a time since the motion began, or null once it is over. */
export type Motion = (ms: number) => Gesture | null;

interface ArtProps {
  of: Artwork;
  class?: string;
  /** Starts again whenever it is a different function. Left out under reduced motion. */
  motion?: Motion;
  pivot?: number;
}

/**
 * A drawing on the canvas, wherever CSS puts this element. Later ones lie over earlier ones, and all lie under
 * the overlay's own paint, so an opaque panel hides them.
 */
export function Art({ of, class: className = '', motion, pivot }: ArtProps): JSX.Element {
  const stage = useStage();
  const element = useRef<HTMLDivElement>(null);
  const sprite = useRef<ArtSprite | null>(null);

  useLayoutEffect(() => {
    if (!element.current) return undefined;
    const made = new ArtSprite(stage, of, pivot);
    sprite.current = made;
    const stop = stage.spots.follow(element.current, (box, depth) => made.place(box, depth));
    return () => {
      stop();
      made.destroy();
    };
  }, [stage]);

  useLayoutEffect(() => sprite.current?.setArtwork(of), [of]);

  const still = reducedMotion.value;
  useLayoutEffect(() => {
    sprite.current?.setGesture({});
    stage.wake();
    if (!motion || still) return undefined;
    const began = performance.now();
    const stop = stage.animate((now) => {
      const gesture = motion(Math.max(0, now - began));
      sprite.current?.setGesture(gesture ?? {});
      if (!gesture) stop();
      return true;
    });
    return stop;
  }, [stage, motion, still]);

  return <div ref={element} class={`spot ${className}`} data-spot />;
}

/** A drawing that fills the window, behind whatever follows it. */
export function Backdrop({ of }: { of: Artwork }): JSX.Element {
  return <Art of={of} class="backdrop" />;
}
