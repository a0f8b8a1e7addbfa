import { useLayoutEffect } from 'preact/hooks';

/** Keeps the display on while `wanted`. Browsers allow it only over HTTPS or on loopback, and may still refuse. */
export function useWakeLock(wanted: boolean): void {
  useLayoutEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return undefined;
    let held: Promise<WakeLockSentinel | null> | undefined;
    const release = (): void => void held?.then((lock) => lock?.release());
    // A hidden page loses its lock.
    const renew = (): void => {
      release();
      if (!document.hidden) held = navigator.wakeLock.request('screen').catch(() => null);
    };
    renew();
    document.addEventListener('visibilitychange', renew);
    return () => {
      document.removeEventListener('visibilitychange', renew);
      release();
    };
  }, [wanted]);
}
