import { useLayoutEffect, useState } from 'preact/hooks';

/** The part of the window above the keyboard, where the keyboard covers the page instead of resizing it, as on iOS. */
export function useVisibleArea(): { top: string; height: string } | undefined {
  const [area, setArea] = useState<{ top: string; height: string }>();
  useLayoutEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return undefined;
    const listening = new AbortController();
    const measure = (): void => {
      const covered =
        Math.abs(viewport.scale - 1) < 0.01 && viewport.height < document.documentElement.clientHeight - 1;
      setArea(covered ? { top: `${viewport.offsetTop}px`, height: `${viewport.height}px` } : undefined);
    };
    for (const type of ['resize', 'scroll']) viewport.addEventListener(type, measure, { signal: listening.signal });
    measure();
    return () => listening.abort();
  }, []);
  return area;
}
