import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

export const onTouchScreen = (): boolean => matchMedia('(pointer: coarse)').matches;

/** Whether the focus on this would bring up an on-screen keyboard. */
export const opensKeyboard = (element: Element | null): boolean =>
  onTouchScreen() && Boolean(element?.matches(':read-write'));

/**
 * A ref whose element takes the focus when it first appears, if `wanted`. On a touch screen a field would bring up
 * the keyboard, so its form, which needs `tabIndex={-1}`, takes the focus instead.
 */
export function useFirstFocus<Element extends HTMLElement>(wanted: boolean): RefObject<Element | null> {
  const ref = useRef<Element>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!wanted || !element) return;
    const form = element.closest('form');
    (opensKeyboard(element) ? form : element)?.focus({ preventScroll: true });
    (element.closest('.panel') ?? form ?? element).scrollIntoView({ block: 'nearest' });
  }, []);
  return ref;
}
