import { useLayoutEffect, useRef } from 'preact/hooks';

const HALVINGS = 7;

/** Sets `--fit` on the element to the most, from 0 to 1, at which nothing overflows it. Its CSS makes a font size of that. */
export function useFittedText<Box extends HTMLElement>() {
  const element = useRef<Box>(null);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return undefined;
    const fitsAt = (share: number): boolean => {
      box.style.setProperty('--fit', String(share));
      return box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
    };
    const fit = (): void => {
      let best = 0;
      for (let halving = 1; halving <= HALVINGS; halving++) {
        if (fitsAt(best + 0.5 ** halving)) best += 0.5 ** halving;
      }
      fitsAt(best);
    };
    const resizes = new ResizeObserver(fit);
    resizes.observe(box, { box: 'border-box' });
    document.fonts.addEventListener('loadingdone', fit);
    return () => {
      resizes.disconnect();
      document.fonts.removeEventListener('loadingdone', fit);
    };
  }, []);
  return element;
}
